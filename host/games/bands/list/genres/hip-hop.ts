export const household: string = `
2Pac | Tupac | Tupac Shakur
50 Cent | Fifty Cent
A Tribe Called Quest | ATCQ
Beastie Boys
Cardi B
Doja Cat
Drake
Dr. Dre | Doctor Dre
Eminem | Slim Shady
Ice Cube
Jay-Z
J. Cole
Kanye West | Kanye | Ye
Kendrick Lamar | Kendrick
Lil Nas X
Lil Wayne
Missy Elliott
Nas
Nelly
Nicki Minaj
The Notorious B.I.G. | Biggie | Biggie Smalls
N.W.A
Outkast
Pitbull
Post Malone
Public Enemy
Run-DMC
Snoop Dogg | Snoop | Snoop Doggy Dogg
Travis Scott
Tyler, the Creator
Wu-Tang Clan | Wu-Tang
XXXTentacion
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
