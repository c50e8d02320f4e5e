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
Alter Bridge
Amon Amarth
A Perfect Circle
Apocalyptica
Arch Enemy
Architects
Asking Alexandria
Babymetal
Bad Omens
Behemoth
Black Veil Brides | BVB
Breaking Benjamin
Bring Me the Horizon | BMTH
Bullet for My Valentine | BFMV
Cannibal Corpse
Chevelle
Children of Bodom
Cradle of Filth
Danzig
Death
Dio | Ronnie James Dio
DragonForce
Dream Theater
Drowning Pool
Electric Callboy | Eskimo Callboy
Emperor
Epica
Exodus
Faith No More
Falling in Reverse
Five Finger Death Punch | FFDP | 5FDP | 5 Finger Death Punch
Ghost | Ghost B.C.
Godsmack
Gojira
Gwar
Halestorm
Helloween
HIM
Ice Nine Kills
In Flames
I Prevail
Killswitch Engage
Lamb of God
Lordi
Machine Head
Manowar
Mastodon
Mayhem
Meshuggah
Ministry
Motionless in White
Mudvayne
Napalm Death
Obituary
Of Mice & Men
Opeth
Overkill
Papa Roach
Parkway Drive
P.O.D.
Primus
Queensrÿche
Rob Zombie
Sabaton
Saxon
Sepultura
Skillet
Sleep Token
Spiritbox
Staind
Stone Sour
Testament
Trivium
Type O Negative
Venom
Volbeat
W.A.S.P.
White Zombie
Within Temptation
Yngwie Malmsteen | Yngwie
`;

export const forFans: string = `
36 Crazyfists
Abbath
Aborted
The Acacia Strain
Acid Bath
Adema
After the Burial
Agalloch
Alcest
Alestorm
Alien Weaponry
All Shall Perish
All That Remains
Amaranthe
The Amity Affliction
Amorphis
Anaal Nathrakh
Anathema
Angel Witch
Angra
Animals as Leaders
Annihilator
Anvil
Archspire
Armored Saint
As I Lay Dying
Asphyx
Atheist
Atreyu
Attack Attack!
At the Gates
Attila
August Burns Red
Autopsy
Avantasia
Avatar
Ayreon
Bad Brains
Bad Wolves
Baroness
Bathory
Battle Beast
Beartooth
Beast in Black
Belphegor
Between the Buried and Me | BTBAM
Biohazard
The Black Dahlia Murder
Black Label Society
Bleed from Within
Bleeding Through
Blessthefall
Blind Guardian
Bloodbath
Blood Incantation
Bloodywood
Body Count
Bolt Thrower
Borknagar
Born of Osiris
Bruce Dickinson
Bury Tomorrow
Burzum
Candlemass
Carach Angren
Carcass
Carnifex
Cathedral
Cattle Decapitation
Cavalera Conspiracy
Celtic Frost
Chelsea Grin
Chimaira
Cirith Ungol
Clutch
Coal Chamber
Code Orange
Cold
Converge
Corey Taylor
Coroner
Corrosion of Conformity
Crazy Town
Crowbar
Crown the Empire
Cryptopsy
Cult of Luna
Currents
Cynic
Damageplan
Dark Angel
Darkest Hour
Dark Funeral
Darkthrone
Dark Tranquillity
Dayseeker
Deafheaven
Death Angel
Decapitated
Deicide
Delain
Demon Hunter
Despised Icon
Destruction
Dethklok
DevilDriver
The Devil Wears Prada
Devin Townsend | Devin Townsend Project
Diamond Head
The Dillinger Escape Plan
Dimmu Borgir
Dismember
Dissection
Dope
Doro
Down
Dying Fetus
Earshot
Earth
Earth Crisis
Edge of Sanity
Edguy
Egypt Central
Eighteen Visions
Eisbrecher
Ektomorf
Elder
Electric Wizard
Eluveitie
Elvenking
Emigrate
Emmure
Employed to Serve
Enforcer
Ensiferum
Enslaved
Enterprise Earth
Entombed
Equilibrium
Erra
Escape the Fate
Eternal Champion
Evergreen Terrace
Evergrey
Every Time I Die
Evile
Exciter
Exhorder
Exhumed
Eyehategod
Eyes Set to Kill
Fates Warning
Fear Factory
Finntroll
Firewind
Fit for a King
Fit for an Autopsy
Fleshgod Apocalypse
Flotsam and Jetsam
Forbidden
Fozzy
From Ashes to New
Fu Manchu
Gamma Ray
The Gathering
The Ghost Inside
Girlschool
Gloryhammer
Goatwhore
Godflesh
Gorgoroth
Gorguts
Grave Digger
Haken
HammerFall
Hatebreed
The Haunted
Havok
Heaven & Hell
Heaven Shall Burn
Hed PE
Heilung
Hellhammer
Hellyeah
Helmet
High on Fire
Hollywood Undead
The Hu
Hypocrisy
Iced Earth
Igorrr
Ihsahn
Ill Niño
Imminence
Immolation
Immortal
Incantation
In Extremo
Infant Annihilator
Insomnium
In This Moment
Invent Animate
Isis
Issues
Ithaca
Iwrestledabearonce
Jinjer
Job for a Cowboy
Kamelot
Kataklysm
Katatonia
King Diamond
Kingdom Come
King's X
Kittie
KMFDM
Knocked Loose
Korpiklaani
Kreator
Kublai Khan
Kvelertak
Kyuss
Lacuna Coil
Leprous
Life of Agony
Lindemann | Till Lindemann
Living Colour
Lizzy Borden
Loathe
Lorna Shore
Malevolence
Marduk
Melvins
Memphis May Fire
Mercyful Fate
Metal Church
Michael Schenker Group | MSG | Michael Schenker
Mindless Self Indulgence | MSI
Miss May I
Monster Magnet
Moonspell
Morbid Angel
Mr. Bungle
Municipal Waste
Murderdolls
Mushroomhead
My Dying Bride
Myrkur
Naglfar
Nailbomb
Nails
Nanowar of Steel
Nasum
Necrophagist
Nekrogoblikon
Ne Obliviscaris
Nervosa
Neurosis
Nevermore
New Years Day
Nile
Nita Strauss
Nonpoint
Norma Jean
Norther
Northlane
Nothingface
Nothing More
Novembers Doom
Nuclear Assault
Oathbreaker
Obscura
The Obsessed
The Ocean
Oceano
Oceans Ate Alaska
Oh, Sleeper
Old Man's Child
Om
Omnium Gatherum
Onslaught
Oomph!
Orange Goblin
Oranssi Pazuzu
Orbit Culture
Orden Ogan
Orgy
Origin
Orphaned Land
Otep
Pain of Salvation
Pallbearer
Paradise Lost
Pentagram
Periphery
Pestilence
Pig Destroyer
Plini
Polaris
Polyphia
Pop Evil
Poppy
Possessed
Powerman 5000
Power Trip
Powerwolf
Pretty Maids
Primal Fear
Prong
Protest the Hero
Puscifer
Raven
Red
Red Fang
Revocation
Rhapsody of Fire | Rhapsody
Riot
Rivers of Nihil
Rotting Christ
Running Wild
Russian Circles
Sacred Reich
Saint Vitus
Saliva
Satyricon
Savatage
Scars on Broadway
Septicflesh
Serj Tankian
Sevendust
Shadow of Intent
Shadows Fall
Six Feet Under
Sixx:A.M.
Skindred
Skinny Puppy
Slaughter to Prevail
Sleep
Snot
Sodom
Soil
Soilwork
Sonata Arctica
Soulfly
Spineshank
Starset
Static-X
Strapping Young Lad
Stratovarius
Suffocation
Suicidal Tendencies
Suicide Silence
Sunn O)))
The Sword
Sylosis
Symphony X
Tankard
Taproot
Tarja | Tarja Turunen
TesseracT
Theatre of Tragedy
Therion
Thornhill
Thy Art Is Murder
Tiamat
Trans-Siberian Orchestra | TSO
Trapt
Tremonti
Trouble
Trust Company
Turisas
Twelve Foot Ninja
Tygers of Pan Tang
Týr
U.D.O.
Ulcerate
Ulver
Uncle Acid & the Deadbeats
Unearth
Unleashed
Unleash the Archers
Upon a Burning Body
Vader
Veil of Maya
Vektor
Voivod
Wage War
Warbringer
Wardruna
Warlock
The Warning
Watain
We Came as Romans
Wednesday 13
While She Sleeps
Whitechapel
Wind Rose
Wintersun
Wolves in the Throne Room
Xandria
Xasthur
Xentrix
Xibalba
Yob
Zakk Wylde
Zao
Zeal & Ardor
`;
