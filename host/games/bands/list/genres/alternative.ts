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
10,000 Maniacs | Ten Thousand Maniacs
3 Doors Down | Three Doors Down
4 Non Blondes | Four Non Blondes
Adam and the Ants
Adam Ant
Alien Ant Farm
Audioslave
The B-52's
The Bangles
Barenaked Ladies
Bauhaus
Biffy Clyro
Blind Melon
Bloodhound Gang
The Breeders
Bush
Cake
The Cardigans
Chris Cornell
Chumbawamba
Cocteau Twins
Collective Soul
Counting Crows
The Cult
Daughtry
Dave Matthews Band | DMB | Dave Matthews
Devo
Dinosaur Jr. | Dinosaur Junior
Eagles of Death Metal | EODM
Echo & the Bunnymen
Echosmith
Eels
Elastica
Elbow
Elvis Costello | Elvis Costello and the Attractions
EMF
Eve 6 | Eve Six
Everclear
Everlast
Everything but the Girl | EBTG
Fiona Apple
The Flaming Lips
Fountains of Wayne
The Fray
The Go-Go's
Goo Goo Dolls
Happy Mondays
Hole
Hoobastank
Hootie & the Blowfish | Hootie
Jack White
Jane's Addiction
Jeff Buckley
The Jesus and Mary Chain
Kasabian
Kid Rock
Kurt Cobain
Liam Gallagher
Lifehouse
Live
Madness
Måneskin
Manic Street Preachers | Manics
The Mars Volta
Matchbox Twenty | Matchbox 20
Mazzy Star
Melissa Etheridge
Morrissey
My Bloody Valentine | MBV
Neon Trees
New Radicals
Nick Cave | Nick Cave and the Bad Seeds
Noel Gallagher | Noel Gallagher's High Flying Birds
Ocean Colour Scene
Oingo Boingo
OK Go
Our Lady Peace
Pavement
PJ Harvey
Placebo
The Pretenders
The Pretty Reckless
Primal Scream
The Proclaimers
Puddle of Mudd
Pulp
Royal Blood
The Script
Seether
Semisonic
Sheryl Crow
Shinedown
Simple Minds
Sinéad O'Connor
Siouxsie and the Banshees | Siouxsie
The Sisters of Mercy
Slowdive
Sonic Youth
The Specials
Spin Doctors
Squeeze
Stereophonics
The Stone Roses
Stone Temple Pilots | STP
Suede | The London Suede
Sugar Ray
Supergrass
Switchfoot
Talk Talk
Television
Texas
The The
Theory of a Deadman
They Might Be Giants | TMBG
Third Eye Blind | 3rd Eye Blind
Thirty Seconds to Mars | 30 Seconds to Mars | 30STM
Three Days Grace | 3 Days Grace
Tori Amos
Travis
Ultravox
Velvet Revolver
The Verve
Violent Femmes
The Wallflowers
Ween
Wheatus
Wilco
X Ambassadors
Yo La Tengo
Young the Giant
`;

export const forFans: string = `
10 Years | Ten Years
A Certain Ratio
The Afghan Whigs
Aimee Mann
The Alarm
All About Eve
Altered Images
Amanda Palmer
American Music Club
Ani DiFranco
Anna Calvi
Archers of Loaf
Ash
Atoms for Peace
Au Pairs
The Auteurs
Ayron Jones
Aztec Camera
Babes in Toyland
Babybird
Badflower
Badly Drawn Boy
Band of Skulls
Beady Eye
The Beautiful South
Belly
Ben Folds | Ben Folds Five
Ben Harper
The Beta Band
Beth Orton
Better Than Ezra
Big Audio Dynamite
Big Country
Big Head Todd and the Monsters
Billy Bragg
The Birthday Massacre
Black Grape
Black Rebel Motorcycle Club | BRMC
The Blue Nile
Blue October
Blues Traveler
The Bluetones
Bob Mould
Bono
The Boomtown Rats
The Boo Radleys
Bow Wow Wow
Brandon Flowers
The Brian Jonestown Massacre
Buckcherry
Buffalo Tom
Built to Spill
Butthole Surfers
Cabaret Voltaire
The Calling
Camper Van Beethoven
Candlebox
Carter USM | Carter the Unstoppable Sex Machine
Cast
Catatonia
Catherine Wheel
The Chameleons
The Charlatans
Cherry Poppin' Daddies
Chris Isaak
Chrissie Hynde
Christian Death
Citizen Cope
Clan of Xymox | Xymox
Cleopatrick
The Comsat Angels
Concrete Blonde
Cornershop
Courtney Love
Cowboy Junkies
Cracker
Crossfade
Curve
Dada
Damon Albarn
The Dandy Warhols
Dave Grohl
David Byrne
David Gray
Days of the New
Deacon Blue
Dead Can Dance
The Dead Weather
Debbie Harry
Deep Blue Something
Default
Del Amitri
Des Rocs
Dirty Heads
Dishwalla
Dispatch
The Divine Comedy
Dodgy
Dog's Eye View
The Donnas
Dorothy
Doves
The Dream Syndicate
The Dresden Dolls
Duncan Sheik
The Durutti Column
Eagle-Eye Cherry
Echobelly
Edie Brickell | Edie Brickell & New Bohemians
Edwin McCain
Edwyn Collins
Einstürzende Neubauten
Electric Six
Electronic
Eleven
ESG
Eskimo Joe
Eugenius
Evans Blue
The Exies
Eyedress
Failure
The Fall
The Farm
Fastball
Feeder
The Feelies
Felt
Fields of the Nephilim
Filter
Finger Eleven
Fishbone
Five for Fighting
The Fixx
Flyleaf
Frank Black | Black Francis
Fuel
Fun Lovin' Criminals
Galaxie 500
Gang of Four
Gene
Gene Loves Jezebel
Gin Blossoms
G. Love & Special Sauce | G. Love
Gomez
Graham Parker
Grandaddy
Grandson
Grant Lee Buffalo
Gravity Kills
Green River
Guided by Voices | GBV
The Gun Club
Guster
Half Man Half Biscuit
Harvey Danger
Highly Suspect
Hinder
The Housemartins
The House of Love
Hum
Ian Brown
Ian Dury | Ian Dury and the Blockheads
The Icicle Works
Idlewild
Inspiral Carpets
It Bites
James
Japan
Jars of Clay
Jarvis Cocker
Jellyfish
Jerry Cantrell
Jesus Jones
The Jesus Lizard
Joan Osborne
Joe Jackson
John Frusciante
Johnny Marr
Jon Spencer Blues Explosion
Juliana Hatfield
Julian Casablancas
Julian Cope
Killing Joke
K's Choice
Kula Shaker
The La's
The Lemonheads
Len
Letters to Cleo
Levellers
The Lightning Seeds
Lisa Loeb
Liz Phair
Lloyd Cole | Lloyd Cole and the Commotions
Local H
Lo-Fidelity Allstars
Love and Rockets
Low
Luscious Jackson
Lush
Mad Season
Magazine
Mammoth WVH
Mansun
Marcy Playground
Mark Lanegan
Matthew Sweet
Meat Puppets
Mercury Rev
Meredith Brooks
The Mission
Mission of Burma
Modern English
The Modern Lovers | Jonathan Richman
Morphine
Mother Love Bone
Mudhoney
Mutemath
Nada Surf
Natalie Merchant
Ned's Atomic Dustbin
Needtobreathe
New Model Army
Newsboys
Nine Days
Nitzer Ebb
The Nixons
Northside
Nothing but Thieves
O.A.R. | Of a Revolution
Oceansize
Old 97's
Oleander
Orange Juice
The Ordinary Boys
Ozma
Ozomatli
Ozric Tentacles
Paula Cole
Paul Weller
Pepper
Pere Ubu
Pete Yorn
Phantom Planet
Pop Will Eat Itself
Porno for Pyros
The Posies
Prefab Sprout
The Presidents of the United States of America | PUSA
Primitive Radio Gods
The Psychedelic Furs
Public Image Ltd | PiL | Public Image Limited
The Raconteurs
The Raincoats
Red House Painters
Red Sun Rising
Reef
Republica
The Residents
Reverend Horton Heat
Richard Ashcroft
Ride
Rob Thomas
Robyn Hitchcock
Saint Etienne
Saving Abel
Screaming Trees
Scritti Politti
Sebadoh
Seven Mary Three
Shawn Mullins
Shed Seven
Shellac
Sick Puppies
Sister Hazel
Sixpence None the Richer
Skunk Anansie
Sleeper
Slightly Stoopid
Slint
The Smile
The Smithereens
Soul Asylum
Soul Coughing
The Sound
Space
Spacehog
Spacemen 3
Sparklehorse
Spiritualized
Sponge
Squirrel Nut Zippers
Stabbing Westward
Starsailor
Stereolab
The Style Council
Sublime with Rome
Sugar
The Sugarcubes
Suicide
The Sundays
Superchunk
Super Furry Animals
Suzanne Vega
Swans
Swervedriver
Tantric
The Teardrop Explodes
Teenage Fanclub
Temple of the Dog
Terrorvision
Them Crooked Vultures
Therapy?
This Mortal Coil
Thom Yorke
Thousand Foot Krutch
Throbbing Gristle
Throwing Muses
'Til Tuesday
Tindersticks
Toadies
Toad the Wet Sprocket
Tom Morello
Tom Tom Club
Tonic
Toploader
Trent Reznor
Tripping Daisy
Turin Brakes
Uncle Kracker
Uncle Tupelo
Unwound
Urge Overkill
The Vaselines
Vertical Horizon
Veruca Salt
The Verve Pipe
Wall of Voodoo
The Waterboys
The Wedding Present
The Wildhearts
Wire
The Wonder Stuff
World Party
Xmal Deutschland
The Young Gods
Young Marble Giants
Yo-Yo Ma
The Zutons
Zwan
`;
