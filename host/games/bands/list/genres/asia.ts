export const household: string = `
Blackpink
BTS | Bangtan Boys
Psy
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
