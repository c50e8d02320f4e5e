export const household: string = `
Bad Bunny
Daddy Yankee
Enrique Iglesias
Ricky Martin
Shakira
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
