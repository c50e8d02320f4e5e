export const household: string = `
blink-182 | Blink One Eighty Two
The Clash
Fall Out Boy
Good Charlotte
Green Day
Iggy Pop
My Chemical Romance | MCR
NOFX
The Offspring
Panic! at the Disco | PATD
Paramore
Ramones
Sex Pistols
Sum 41 | Sum Forty One
Yellowcard
`;

export const wellKnown: string = `
A Day to Remember | ADTR
AFI
Alkaline Trio
The All-American Rejects
All Time Low
Angels & Airwaves
Bad Religion
Bikini Kill
Billy Talent
Black Flag
Bowling for Soup
Brand New
Buzzcocks
Coheed and Cambria | Coheed
The Cramps
The Damned
Dashboard Confessional
Dead Kennedys
Descendents
Dropkick Murphys
Enter Shikari
The Exploited
Flogging Molly
Fugazi
Idles
The Jam
Jimmy Eat World
Less Than Jake
Mayday Parade
Minor Threat
Misfits
Neck Deep
New Found Glory
New York Dolls
Operation Ivy
Patti Smith | Patti Smith Group
Pennywise
Pierce the Veil | PTV
Plain White T's
The Pogues
Rancid
The Red Jumpsuit Apparatus
Reel Big Fish
Rise Against
Simple Plan
Sleeping with Sirens
Social Distortion
The Stooges | Iggy and the Stooges
The Stranglers
Taking Back Sunday
Turnstile
Underoath
The Undertones
The Used
X
X-Ray Spex
You Me at Six
Yungblud
`;

export const forFans: string = `
3OH!3 | Three Oh Three
+44 | Plus 44
7 Seconds | Seven Seconds
The Academy Is...
The Adicts
Adolescents
The Adverts
Against Me!
Against the Current
Agent Orange
Agnostic Front
Aiden
AJJ | Andrew Jackson Jihad
Alesana
Alexisonfire
Allister
American Football
American Hi-Fi
Amyl and the Sniffers
Anberlin
Angelic Upstarts
Anti-Flag
The Aquabats
Armor for Sleep
As It Is
The Ataris
At the Drive-In
Balance and Composure
Basement
Bayside
Big Black
Big D and the Kids Table
Bob Vylan
Bomb the Music Industry!
Boston Manor
The Bouncing Souls
Box Car Racer
Boys Like Girls
Braid
Bratmobile
The Bronx
The Cab
Cap'n Jazz
Cartel
The Casualties
Catch 22
The Chats
Chiodos
Choking Victim
Circa Survive
Circle Jerks
Citizen
CKY
Cobra Starship
Cockney Rejects
Cock Sparrer
Comeback Kid
Copeland
Crass
Creeper
Cro-Mags
Cursive
Cute Is What We Aim For
Dag Nasty
Dance Gavin Dance
Dead Boys
The Dead Milkmen
Deaf Havana
Destroy Boys
The Dickies
The Dictators
Discharge
The Distillers
D.O.A.
Don Broco
D.R.I.
Drug Church
Dwarves
The Early November
Eater
Eisley
Emarosa
Embrace
Emery
Empire! Empire! (I Was a Lonely Estate)
Envy on the Coast
The Ergs!
Every Avenue
Face to Face
The Fall of Troy
Fear
Fenix TX
FIDLAR
Finch
Flipper
Forever the Sickest Kids
Four Year Strong
Frank Carter & the Rattlesnakes
Frank Iero
Frank Turner
From First to Last
The Front Bottoms
Fucked Up
Funeral for a Friend
Gallows
The Gaslight Anthem
GBH
Generation X
Gerard Way
Germs
The Get Up Kids
GG Allin
Glassjaw
Gogol Bordello
Goldfinger
Gorilla Biscuits
Guttermouth
Gym Class Heroes
H2O
Hands Like Houses
Hawthorne Heights
Hayley Williams
Hellogoodbye
Hey Monday
The Hotelier
Hot Mulligan
Hot Water Music
Hundred Reasons
Hüsker Dü
Iceage
I Dont Know How but They Found Me | iDKHOW
Ignite
The Interrupters
I See Stars
Jack's Mannequin
Jawbreaker
Jeff Rosenstock
Joe Strummer | Joe Strummer and the Mescaleros
Johnny Thunders
Joyce Manor
The Juliana Theory
Kids in Glass Houses
Knuckle Puck
L7
La Dispute
Lagwagon
The Lawrence Arms
Leftöver Crack
The Linda Lindas
Lit
Lostprophets
Madball
Mad Caddies
Mae
The Maine
Marianas Trench
Matchbook Romance
MC5
Meet Me at the Altar
Me First and the Gimme Gimmes
The Menzingers
Mest
Metro Station
mewithoutYou
The Mighty Mighty Bosstones
Militarie Gun
Millencolin
Mineral
Minutemen
Modern Baseball
Mom Jeans
Motion City Soundtrack
Movements
MxPx
Naked Raygun
Negative Approach
Nekromantix
Nerf Herder
Never Shout Never
No Fun at All
Nomeansno
No Use for a Name | NUFAN
Nova Twins
Off!
Off with Their Heads
Origami Angel
Oso Oso
Our Last Night
Palaye Royale
Peter and the Test Tube Babies
Plasmatics
Poison the Well
The Promise Ring
Propagandhi
PUP
Pussy Riot
PVRIS
Q and Not U
The Queers
Quicksand
Quietdrive
The Ready Set
Reagan Youth
Real Friends
Refused
Relient K
The Replacements
Richard Hell | Richard Hell and the Voidoids
Rites of Spring
Rocket from the Crypt
Rollins Band | Henry Rollins
The Ruts
Saosin
Save Ferris
Saves the Day
Say Anything
Scowl
Screeching Weasel
Secondhand Serenade
Senses Fail
Set It Off
Sham 69
Sick of It All
Silverstein
Sleater-Kinney
The Slits
Soft Play
Something Corporate
The Spill Canvas
Stand Atlantic
The Starting Line
State Champs
Stick to Your Guns
Stiff Little Fingers
Story of the Year
The Story So Far
Streetlight Manifesto
Strung Out
Subhumans
Sugarcult
The Suicide Machines
The Summer Set
Sunny Day Real Estate
Teenage Bottlerocket
Terror
Thrice
Thursday
Tiger Army
Tigers Jaw
Title Fight
Tonight Alive
Touché Amoré
The Toy Dolls
Transplants
T.S.O.L.
Turbonegro
UK Subs
The Unseen
Unwritten Law
Useless ID
The Vandals
Viagra Boys
The Vibrators
Waterparks
We Are the In Crowd
We the Kings
Wipers
The Wonder Years
The Wrecks
Youngblood Hawke
Young Guns
Youth Brigade
Youth of Today
Zebrahead
Zero Boys
`;
