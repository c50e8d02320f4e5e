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
21 Savage | Twenty One Savage
2 Chainz | Two Chainz
A$AP Rocky | ASAP Rocky
Akon
André 3000
Big Sean
Bone Thugs-n-Harmony | Bone Thugs
Brockhampton
Busta Rhymes
Central Cee
Chance the Rapper
Chief Keef
Childish Gambino | Donald Glover
Common
Coolio
Cypress Hill
DaBaby
Death Grips
De La Soul
Diddy | Puff Daddy | P. Diddy | Sean Combs
Die Antwoord
Dizzee Rascal
DJ Khaled
DMX
Doechii
E-40 | E Forty
Earl Sweatshirt
Eazy-E
Eric B. & Rakim
Eve
Flo Rida
Fugees
Future
The Game
G-Eazy
Grandmaster Flash | Grandmaster Flash and the Furious Five
Gucci Mane
House of Pain
Ice Spice
Ice-T
Iggy Azalea
Insane Clown Posse | ICP
Jack Harlow
Ja Rule
Jeezy | Young Jeezy
Juice WRLD | Juice World
Kid Cudi
The Kid Laroi
Kodak Black
Lauryn Hill | Ms. Lauryn Hill
Lil Baby
Lil Jon | Lil Jon & the East Side Boyz
Lil' Kim
Lil Peep
Lil Uzi Vert | Lil Uzi
Lil Yachty
LL Cool J
Logic
Ludacris
Machine Gun Kelly | MGK
Macklemore | Macklemore & Ryan Lewis
Mac Miller
MC Hammer
Megan Thee Stallion | Megan the Stallion
Method Man
Metro Boomin
MF Doom
M.I.A.
Migos
Mobb Deep
Nate Dogg
Naughty by Nature
N.E.R.D
NF
Nipsey Hussle
Odd Future | OFWGKTA
Offset
Ol' Dirty Bastard | ODB
Playboi Carti
Pop Smoke
Quavo
Queen Latifah
Rick Ross
The Roots
Run the Jewels | RTJ
Salt-N-Pepa | Salt and Pepa
Skepta
Soulja Boy
Stormzy
The Streets
The Sugarhill Gang
T.I.
Timbaland
T-Pain
Tyga
Vanilla Ice
Will Smith
Wiz Khalifa
Xzibit
Yeat
YG
YoungBoy Never Broke Again | NBA YoungBoy
Young Thug
Yung Gravy
Yung Lean
`;

export const forFans: string = `
24kGoldn
2 Live Crew | Two Live Crew
6ix9ine | Tekashi 69 | Six Nine
A$AP Ferg | ASAP Ferg
A Boogie wit da Hoodie | A Boogie
Ab-Soul
Action Bronson
Aesop Rock
Afrika Bambaataa
Afroman
Aitch
AJ Tracey
The Alchemist
Aminé
Arrested Development
Asher Roth
Atmosphere
Azealia Banks
Baby Keem
bbno$ | Baby No Money
Benny the Butcher
Bhad Bhabie
Big Boi
Big Daddy Kane
Big K.R.I.T.
Big L
Big Pun
BigXthaPlug
Birdman
Biz Markie
Blackalicious
Blackbear
Black Sheep
Black Star
Bladee
Blueface
B.o.B
Bobby Shmurda
Boogie Down Productions
Boosie Badazz | Lil Boosie
Bow Wow | Lil Bow Wow
Brand Nubian
Brother Ali
Bubba Sparxxx
Bugzy Malone
Cam'ron
Chamillionaire
Chingy
City Girls
Clipping
Clipse
Coi Leray
Cordae
Curren$y | Currensy
D12 | D Twelve
Da Brat
Danny Brown
Das EFX
Dave
Dead Prez
Del the Funky Homosapien
Deltron 3030
Denzel Curry
Desiigner
Destroy Lonely
Digable Planets
Digital Underground
Dilated Peoples
The Diplomats | Dipset
DJ Jazzy Jeff & the Fresh Prince
DJ Premier
DJ Quik
Don Toliver
Doug E. Fresh
EarthGang
Ecco2k
EPMD
Erick Sermon
EST Gee
Evidence
Eyedea & Abilities
Fabolous
Far East Movement
Fat Boys
Fat Joe
Fetty Wap
Fivio Foreign
Flatbush Zombies
Flobots
Flo Milli
Fort Minor
Foxy Brown
Freddie Gibbs
French Montana
Gang Starr
Geto Boys
G Herbo
Ghostemane
Ghostface Killah
Giggs
GloRilla
Goodie Mob
Gravediggaz
G-Unit
Gunna
GZA
Headie One
Heavy D | Heavy D & the Boyz
Hopsin
Iann Dior
Immortal Technique
Injury Reserve
Inspectah Deck
Isaiah Rashad
Iyaz
Jadakiss
Jay Electronica
Jay Rock
J Dilla
Jedi Mind Tricks
J Hus
JID
Jme
Joey Badass | Joey Bada$$
Joji
Joyner Lucas
JPEGMafia
Juicy J
Jungle Brothers
Jurassic 5 | Jurassic Five
Juvenile
Kano
Ken Carson
Kevin Gates
Key Glock
Kid Ink
Kids See Ghosts
Killer Mike
King Von
K'naan
Kool G Rap
Kool Keith
Kool Moe Dee
Kris Kross
KRS-One
KSI
Kurtis Blow
Latto
Lecrae
Lil B
Lil Dicky
Lil Durk
Lil Mama
Lil Mosey
Lil Pump
Lil Skies
Lil Tecca
Lil Tjay
Lil Xan
Little Simz
Lloyd Banks
The Lox
Loyle Carner
Luniz
Lupe Fiasco
Mac Dre
Madlib
Madvillain
Mase
Master P
MC Lyte
Meek Mill
Mike Jones
Moneybagg Yo
M.O.P.
Mos Def | Yasiin Bey
Mustard | DJ Mustard
Mystikal
Nappy Roots
Nardo Wick
Nav
Necro
Nettspend
Nice & Smooth
Nines
NLE Choppa
Noname
N.O.R.E.
Nujabes
Obie Trice
Onyx
Open Mike Eagle
Organized Konfusion
O.T. Genasis
Outlawz
Paul Wall
Pete Rock & CL Smooth | Pete Rock
Petey Pablo
The Pharcyde
Pharoahe Monch
Plan B
P.M. Dawn
Polo G
Princess Nokia
Professor Green
Project Pat
Pusha T
Q-Tip
Quando Rondo
Quasimoto
Qveen Herby
Raekwon
Rae Sremmurd
Rakim
Rapsody
Redman
Remy Ma
Ren
Rich Brian
Rich Homie Quan
Rich the Kid
Rico Nasty
Rizzle Kicks
Roddy Ricch
Rod Wave
Roots Manuva
Royce da 5'9"
Russ
RZA
Saba
Saweetie
Scarface
Schoolboy Q
Sexyy Red
Shaboozey
Sheck Wes
Sir Mix-a-Lot
Ski Mask the Slump God
Slick Rick
Slowthai
Slum Village
Smino
So Solid Crew
Souls of Mischief
Stereo MC's
Suicideboys | $uicideboy$
Swae Lee
Swizz Beatz
Tag Team
Takeoff
Talib Kweli
Tech N9ne | Tech Nine
Three 6 Mafia | Three Six Mafia
Tierra Whack
Tinie Tempah
Tommy Richman
Tone Lōc
Too Short | Too $hort
Tory Lanez
Travie McCoy
Trick Daddy
Trina
Trippie Redd
Twista
Ty Dolla Sign | Ty Dolla $ign
UGK
Ugly God
U-God
Ultramagnetic MCs
Unk
Us3
UTFO
Vic Mensa
Vince Staples
Waka Flocka Flame | Waka Flocka
Wale
Warren G
Westside Gunn
Whodini
Wiley
Wretch 32
Wyclef Jean | Wyclef
Xavier Wulf
X Clan
The X-Ecutioners
YBN Nahmir
Yelawolf
YFN Lucci
Ying Yang Twins
YNW Melly
Yo Gotti
YoungBloodZ
Young Buck
Young Dolph
Young Dro
Young M.A
Young MC
Young Money
Young Nudy
Yo-Yo
Yukmouth
Yung Bleu
Yung Joc
Zion I
Z-Ro
`;
