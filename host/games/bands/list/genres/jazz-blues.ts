export const household: string = `
B.B. King
Billie Holiday
Duke Ellington
Ella Fitzgerald
Frank Sinatra | Sinatra
John Coltrane | Coltrane
Louis Armstrong
Michael Bublé
Miles Davis
Nat King Cole
Nina Simone
Norah Jones
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
