export const household: string = `
311 | Three Eleven
Alanis Morissette
Alice in Chains
Beck
Björk
Blondie
Blur
Coldplay
The Cranberries
Creed
The Cure
Depeche Mode
Foo Fighters
Garbage
Gorillaz
Imagine Dragons
Incubus
INXS
Joy Division
Keane
The Killers
Kings of Leon
Lenny Kravitz
Muse
New Order
Nickelback
Nine Inch Nails | NIN
Nirvana
No Doubt
Oasis
Pearl Jam
Pixies
Queens of the Stone Age | QOTSA
Radiohead
Rage Against the Machine | RATM
Red Hot Chili Peppers | RHCP | Chili Peppers
R.E.M.
The Smashing Pumpkins
Smash Mouth
The Smiths
Snow Patrol
Soundgarden
Sublime
Talking Heads
Train
Twenty One Pilots | 21 Pilots
Weezer
The White Stripes
XTC
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
