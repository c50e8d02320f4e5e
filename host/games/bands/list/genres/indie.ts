export const household: string = `
The 1975 | Nineteen Seventy Five
Arcade Fire
Arctic Monkeys
The Black Keys
Bon Iver
Florence + the Machine
Franz Ferdinand
Hozier
Lana Del Rey
The Lumineers
MGMT
Mumford & Sons
The National
Sigur Rós
The Strokes
Tame Impala
Vampire Weekend
The xx
Yeah Yeah Yeahs
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
