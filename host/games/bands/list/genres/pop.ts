export const household: string = `
ABBA
Adele
a-ha
Amy Winehouse
Ariana Grande
Avril Lavigne
Backstreet Boys | BSB
Bee Gees
Beyoncé
Billie Eilish
Black Eyed Peas
Britney Spears | Britney
Bruno Mars
Carpenters
Céline Dion
Chappell Roan
Charli XCX
Cher
Christina Aguilera
Cyndi Lauper
Demi Lovato
Dua Lipa
Duran Duran
Ed Sheeran
Ellie Goulding
Enya
Erasure
Eurythmics
George Michael
Harry Styles
Jennifer Lopez | JLo
John Mayer
Jonas Brothers
Justin Bieber | Bieber
Justin Timberlake
Kate Bush
Katy Perry
Kelly Clarkson
Kesha | Ke$ha
Kylie Minogue | Kylie
Lady Gaga | Gaga
Lorde
Madonna
Mariah Carey
Maroon 5 | Maroon Five
Michael Jackson
Miley Cyrus
Neil Diamond
Nelly Furtado
New Kids on the Block | NKOTB
NSYNC
Olivia Newton-John
Olivia Rodrigo
One Direction | 1D
OneRepublic
Pet Shop Boys
P!nk | Pink
Prince | Prince and the Revolution
Rick Astley
Rihanna
Robbie Williams
Roxette
Sabrina Carpenter
Sam Smith
Selena Gomez | Selena Gomez & the Scene
Shawn Mendes
Sia
Spice Girls
Take That
Taylor Swift
Tears for Fears
Tom Jones
Village People
Westlife
Wham!
Whitney Houston
`;

export const wellKnown: string = `
`;

export const forFans: string = `
`;
