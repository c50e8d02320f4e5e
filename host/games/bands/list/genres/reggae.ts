export const household: string = `
Bob Marley | Bob Marley and the Wailers
Sean Paul
Shaggy
UB40
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
