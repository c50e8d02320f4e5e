export const household: string = `
Anthrax
Avenged Sevenfold | A7X
Black Sabbath | Sabbath
Deftones
Disturbed
Evanescence
Iron Maiden
Judas Priest
Korn
Limp Bizkit
Linkin Park
Marilyn Manson
Megadeth
Metallica
Mötley Crüe
Motörhead
Nightwish
Ozzy Osbourne | Ozzy
Pantera
Rammstein
Slayer
Slipknot
System of a Down | SOAD
Tool
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
