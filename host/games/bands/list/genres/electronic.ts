export const household: string = `
Avicii
Calvin Harris
The Chainsmokers
The Chemical Brothers
Daft Punk
David Guetta
deadmau5 | Deadmouse
Fatboy Slim
Kraftwerk
Moby
The Prodigy
Skrillex
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
