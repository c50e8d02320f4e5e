export const household: string = `
blink-182 | Blink One Eighty Two
The Clash
Fall Out Boy
Good Charlotte
Green Day
Iggy Pop
My Chemical Romance | MCR
NOFX
The Offspring
Panic! at the Disco | PATD
Paramore
Ramones
Sex Pistols
Sum 41 | Sum Forty One
Yellowcard
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
