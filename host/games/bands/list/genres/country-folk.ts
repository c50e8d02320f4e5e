export const household: string = `
Bob Dylan | Dylan
Carrie Underwood
Cat Stevens | Yusuf Islam | Yusuf
Dolly Parton
Garth Brooks
John Denver
Johnny Cash
Joni Mitchell
Kenny Rogers
Leonard Cohen
Morgan Wallen
Paul Simon
Shania Twain
Simon & Garfunkel
Tracy Chapman
Van Morrison
Willie Nelson
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
