export const household: string = `
The 1975 | Nineteen Seventy Five
Arcade Fire
Arctic Monkeys
The Black Keys
Bon Iver
Florence + the Machine
Franz Ferdinand
Hozier
Lana Del Rey
The Lumineers
MGMT
Mumford & Sons
The National
Sigur Rós
The Strokes
Tame Impala
Vampire Weekend
The xx
Yeah Yeah Yeahs
`;

export const wellKnown: string = `
AJR
Alabama Shakes
alt-J
Animal Collective
AWOLNATION
Band of Horses
Bastille
beabadoobee
Beach House
Belle and Sebastian
Big Thief
Bloc Party
boygenius
Bright Eyes
Cage the Elephant
Catfish and the Bottlemen
Chvrches | Churches
Cigarettes After Sex
Clairo
Cold War Kids
Death Cab for Cutie | Death Cab
The Decemberists
Editors
Edward Sharpe and the Magnetic Zeros | Edward Sharpe
Elliott Smith
Empire of the Sun
Ethel Cain
Everything Everything
Explosions in the Sky
Father John Misty
Feist
Fleet Foxes
Foals
Fontaines D.C. | Fontaines
Foster the People
The Fratellis
fun.
girl in red
Glass Animals
Gotye
Grimes
Haim
The Hives
Interpol
Iron & Wine
Kaiser Chiefs
Khruangbin
King Gizzard & the Lizard Wizard | King Gizzard | KGLW
The Kooks
The Last Dinner Party
LCD Soundsystem
The Libertines
London Grammar
Lord Huron
M83
Mac DeMarco
Metric
Milky Chance
Mitski
Modest Mouse
Mother Mother
The Neighbourhood
Neutral Milk Hotel
Nick Drake
Noah and the Whale
Noah Kahan
Of Monsters and Men
of Montreal
Passion Pit
Phoebe Bridgers
Phoenix
Portugal. The Man
The Postal Service
Razorlight
Regina Spektor
Rex Orange County
Sam Fender
The Shins
Spoon
St. Vincent | Saint Vincent
Sufjan Stevens
Tegan and Sara
The Ting Tings
TV Girl
TV on the Radio
Two Door Cinema Club | 2 Door Cinema Club
Unknown Mortal Orchestra | UMO
The Vaccines
Vance Joy
Walk the Moon
Wallows
The War on Drugs
Wet Leg
Wolf Alice
The Wombats
Years & Years
Yeasayer
`;

export const forFans: string = `
!!! | Chk Chk Chk
100 gecs | Hundred Gecs | One Hundred Gecs
The Academic
The Aces
Adrianne Lenker
The Airborne Toxic Event
Aldous Harding
Alex G
Allah-Las
Alvvays
The Amazons
American Authors
Andrew Bird
...And You Will Know Us by the Trail of Dead | Trail of Dead
Angel Olsen
Anohni | Antony and the Johnsons
The Antlers
The Apples in Stereo
Arab Strap
Ariel Pink
Arlo Parks
Art Brut
Athlete
Atlas Genius
Aurora
Babyshambles
The Backseat Lovers
Bad Suns
Bar Italia
Barns Courtney
Bat for Lashes
Battles
Beach Bunny
Beach Fossils
Bear's Den
Beirut
Ben Howard
Best Coast
The Beths
The Big Moon
Bill Callahan
Bishop Briggs
The Black Angels
Black Country, New Road | BCNR
Black Kids
Black Lips
black midi
Black Pumas
Bleachers
Blonde Redhead
Blondshell
Blood Orange
Blood Red Shoes
Blossoms
Bombay Bicycle Club
Bonnie "Prince" Billy | Will Oldham
BØRNS
Boy & Bear
Boy Harsher
Boy Pablo
The Bravery
Briston Maroney
British Sea Power | Sea Power
Broadcast
Broken Bells
Broken Social Scene
Bully
Calexico
Camera Obscura
Capital Cities
Caroline Polachek
Car Seat Headrest
Cate Le Bon
Cat Power
Cavetown
Chairlift
Chase Atlantic
Chelsea Wolfe
Cherry Glazerr
Circa Waves
Clap Your Hands Say Yeah
Cloud Nothings
CMAT
CocoRosie
COIN
Conor Oberst
The Coral
Courteeners
Courtney Barnett
The Crane Wives
The Cribs
Crumb
Crystal Castles
Crystal Fighters
CSS
Cults
Current Joys
Cut Copy
Daniel Caesar
Daniel Johnston
Daughter
Dawes
Dayglow
Death from Above 1979 | Death from Above
Declan McKenna
Deerhoof
Deerhunter
Delta Spirit
Del Water Gap
Destroyer
Devendra Banhart
DIIV
Dirty Pretty Things
Dirty Projectors
Django Django
Djo
Dodie
Dominic Fike
Dr. Dog
The Driver Era
The Drums
Dry Cleaning
Dum Dum Girls
Duster
Eagulls
Easy Life | Hard Life
Ed Harcourt
Efterklang
Eleanor Friedberger
Electrelane
Electric Guest
Elf Power
El Ten Eleven
Elvis Perkins
Emiliana Torrini
Emma Ruth Rundle
Emmy the Great
Empress Of
The Enemy
English Teacher
Esben and the Witch
The Essex Green
Ex Hex
Ezra Furman
The Faint
Faye Webster
The Feeling
Fever Ray
Field Music
The Fiery Furnaces
First Aid Kit
Fitz and the Tantrums
FKA twigs
Flipturn
The Format
Foxygen
Frankie Cosmos
Friendly Fires
Frightened Rabbit
Fruit Bats
The Futureheads
Future Islands
Gang of Youths
Geese
Gerry Cinnamon
Gigi Perez
Girlpool
Girls
Glasvegas
Godspeed You! Black Emperor | GYBE | Godspeed
Good Kid
Gossip
The Go! Team
Goth Babe
Grizzly Bear
Grouplove
The Growlers
Guillemots
Gus Dapperton
Hard-Fi
The Head and the Heart
Hinds
Hippo Campus
The Hold Steady
Holly Humberstone
Homeshake
The Hoosiers
Hop Along
The Horrors
Hot Hot Heat
Houndmouth
Hurts
I Am Kloot
Illuminati Hotties
Imogen Heap
Indigo De Souza
Inhaler
Islands
Ivy
Jack Johnson
Jack Stauber
Jake Bugg
Jamie T
Japandroids
Japanese Breakfast
The Japanese House
Jay Som
Jenny Lewis
Jens Lekman
Joanna Newsom
José González
The Joy Formidable
Judah & the Lion
Julia Jacklin
Julien Baker
Jungle
Kaleo
Kate Nash
Kero Kero Bonito
Kevin Morby
K.Flay
The Kills
King Krule
King Princess
Kings of Convenience
Klaxons
Kneecap
Kodaline
Kurt Vile
Ladytron
Lambchop
LANY
La Roux
The Last Shadow Puppets
The Lathums
Laura Marling
Lemon Demon
The Lemon Twigs
Le Tigre
Liars
Little Dragon
Lizzy McAlpine
Local Natives
Los Campesinos!
Lovejoy
lovelytheband
Lucius
Lucy Dacus
Lykke Li
The Maccabees
Magdalena Bay
Maggie Rogers
The Magic Numbers
The Magnetic Fields
Malcolm Todd
Manchester Orchestra
Mannequin Pussy
The Marías
Matt and Kim
Matt Maeson
Maxïmo Park
Men I Trust
Metronomy
Mew
The Microphones
Midlake
Miike Snow
Mild High Club
Miles Kane
Miniature Tigers
Minus the Bear
MisterWives
MJ Lenderman
Mk.gee
Mogwai
Molchat Doma
The Moldy Peaches
Momma
The Mountain Goats
Mount Eerie
Mt. Joy | Mount Joy
MUNA
The Murder Capital
M. Ward
My Morning Jacket
Mystery Jets
The Naked and Famous
Nathaniel Rateliff | Nathaniel Rateliff & the Night Sweats
Nation of Language
Neon Indian
New Politics
The New Pornographers
New Young Pony Club
Nick Mulvey
Night Moves
Nilüfer Yanya
No Age
Noisettes
Nothing
The Notwist
Nouvelle Vague
No Vacation
Novo Amor
The Oh Hellos
Oh Land
Oh Wonder
Okkervil River
Oliver Tree
The Olivia Tremor Control
Omar Apollo
Oneida
Orville Peck
The Orwells
Osees | Thee Oh Sees | Oh Sees
Other Lives
Ought
Owen
Owen Pallett
The Pains of Being Pure at Heart
Pale Waves
Palma Violets
Panchiko
Panda Bear
The Paper Kites
Parcels
Parquet Courts
Patrick Watson
Patrick Wolf
Peace
Peach Pit
Pedro the Lion
Perfume Genius
Peter Bjorn and John
Phantogram
Phosphorescent
The Pigeon Detectives
Pinback
Pinegrove
Poliça
The Polyphonic Spree
Pond
Porridge Radio
Protomartyr
Public Service Broadcasting
Purity Ring
Quasi
Quilt
The Radio Dept.
Rainbow Kitten Surprise | RKS
The Rapture
Ra Ra Riot
Ratatat
The Raveonettes
Real Estate
The Regrettes
Remi Wolf
Reverend and the Makers
The Revivalists
The Reytons
Rhye
Richard Hawley
Ricky Montgomery
Rilo Kiley
Role Model
Rooney
Royel Otis
Rufus Wainwright
Saint Motel
Sales
Santigold
Savages
The Score
Scouting for Girls
Sea Girls
Self Esteem
Shame
Sharon Van Etten
She & Him
She Wants Revenge
Shout Out Louds
Silver Jews
Silversun Pickups
Sir Chloe
Sir Sly
Sleaford Mods
Sleeping at Last
Sleigh Bells
Smallpools
Smith Westerns
Snail Mail
The Snuts
Soccer Mommy
Sombr
Sondre Lerche
Sports Team
Squid
Stars
Still Woozy
STRFKR | Starfucker
The Strumbellas
The Subways
Suki Waterhouse
Sundara Karma
Sun Kil Moon
Surf Curse
Sylvan Esso
The Tallest Man on Earth
Tally Hall
Teddy Swims
The Temper Trap
Temples
Tennis
This Will Destroy You
The Thrills
Titus Andronicus
Tokyo Police Club
Tom Odell
Toro y Moi
Tortoise
Tune-Yards
Turnover
The Twilight Sad
Twin Peaks
Twin Shadow
Two Feet
Ty Segall
The Unicorns
U.S. Girls
Vansire
The View
Villagers
The Vines
The Voidz
The Walkmen
The Walters
Warpaint
Washed Out
Wavves
Waxahatchee
We Are Scientists
Wednesday
Weyes Blood
White Denim
White Lies
The Whitest Boy Alive
Whitney
Wild Beasts
Wild Nothing
Will Wood
Wolf Parade
Woods
Wunderhorse
Wye Oak
Xiu Xiu
YACHT
Yard Act
Yellow Days
Yellow Ostrich
Yeule
Yoke Lore
Yonaka
Yot Club
Young Fathers
Young Galaxy
Young Knives
Youth Lagoon
Yuck
Yumi Zouma
Yves Tumor
Zella Day
Zola Jesus
`;
