export const household: string = `
AC/DC
Aerosmith
Alice Cooper
The Animals | Eric Burdon and the Animals
The Beach Boys
The Beatles | Fab Four
Billy Joel
Bon Jovi
Boston
Bruce Springsteen | Springsteen | Bruce Springsteen & the E Street Band | The E Street Band
Bryan Adams
Buddy Holly | Buddy Holly and the Crickets
Chicago
Chuck Berry
Cream
Creedence Clearwater Revival | CCR | Creedence
David Bowie | Bowie
Deep Purple
Def Leppard
Dire Straits
The Doors
Eagles
Electric Light Orchestra | ELO | Jeff Lynne's ELO
Elton John
Elvis Presley | Elvis
Eric Clapton | Clapton
Europe
Fleetwood Mac
Foreigner
Freddie Mercury
Genesis
George Harrison
Grateful Dead
Guns N' Roses | Guns and Roses | GNR
Hall & Oates | Daryl Hall & John Oates
Heart
Janis Joplin
Jimi Hendrix | Hendrix | The Jimi Hendrix Experience
John Lennon | Lennon
Journey
Kansas
The Kinks
Kiss
Led Zeppelin | Led Zep | Zeppelin
Little Richard
Lynyrd Skynyrd | Skynyrd
Meat Loaf
The Monkees
Neil Young | Neil Young & Crazy Horse
Paul McCartney | McCartney
Phil Collins
Pink Floyd
The Police
Queen
REO Speedwagon
Ringo Starr | Ringo
Rod Stewart
The Rolling Stones | Stones
Roy Orbison
Rush
Santana | Carlos Santana
Scorpions
Status Quo
Steely Dan
Stevie Nicks
Sting
Styx
Supertramp
Thin Lizzy
Tom Petty | Tom Petty and the Heartbreakers
Toto
T. Rex | Tyrannosaurus Rex
U2
Van Halen
Whitesnake
The Who
The Yardbirds
Yes
The Zombies
ZZ Top
`;

export const wellKnown: string = `
10cc | Ten CC
38 Special | Thirty Eight Special
Air Supply
The Alan Parsons Project | Alan Parsons
The Allman Brothers Band | Allman Brothers
America
Asia
Bachman-Turner Overdrive | BTO
Bad Company
The Band
Bill Haley & His Comets | Bill Haley | Bill Haley and the Comets
Billy Idol
The Black Crowes
Blood, Sweat & Tears
Blue Öyster Cult | BOC
Bob Seger | Bob Seger & the Silver Bullet Band
Bread
Buffalo Springfield
The Byrds
Canned Heat
The Cars
Cheap Trick
Chris Rea
Cinderella
Cliff Richard
Crosby, Stills, Nash & Young | CSNY | Crosby, Stills & Nash | CSN
The Darkness
David Gilmour
Derek and the Dominos
Don Henley
The Doobie Brothers
Dr. Hook | Dr. Hook & the Medicine Show
Eddie Cochran
Eddie Money
Eddie Van Halen
Eddie Vedder
Edgar Winter | The Edgar Winter Group
Emerson, Lake & Palmer | ELP
The Everly Brothers
Extreme
Faces
Fats Domino
Foghat
The Four Seasons | Frankie Valli and the Four Seasons | Frankie Valli
Frank Zappa | Zappa
Free
George Thorogood | George Thorogood and the Destroyers
Golden Earring
Grand Funk Railroad | Grand Funk
Greta Van Fleet
The Guess Who
Harry Nilsson | Nilsson
Herman's Hermits
The Hollies
Huey Lewis and the News | Huey Lewis
Iron Butterfly
Jackson Browne
Jeff Beck
Jefferson Airplane
Jefferson Starship
Jerry Lee Lewis
Jethro Tull
Joan Jett | Joan Jett & the Blackhearts
Joe Cocker
Joe Walsh
John Mellencamp | John Cougar Mellencamp | John Cougar
Kenny Loggins
King Crimson
The Knack
Little River Band
Lou Reed
Loverboy
The Lovin' Spoonful
The Mamas & the Papas
Manfred Mann | Manfred Mann's Earth Band
Marillion
Mark Knopfler
Mike Oldfield
The Moody Blues
Mr. Big | Mister Big
Nazareth
Nico
Night Ranger
The Outfield
Pat Benatar
Peter Frampton
Peter Gabriel
Phish
Poison
Procol Harum
Quiet Riot
Rainbow
Randy Newman
Ratt
Rick Springfield
The Righteous Brothers
Ritchie Valens
Robert Palmer
Robert Plant
Roger Waters
Roxy Music
The Runaways
Sammy Hagar
The Shadows
Skid Row
Slade
Slash
Small Faces
Spinal Tap
Starship
Steppenwolf
Steve Miller Band | Steve Miller
Steve Winwood
Survivor
Suzi Quatro
Sweet
Ted Nugent
Tenacious D
Them
Three Dog Night | 3 Dog Night
Tom Waits
Traffic
Traveling Wilburys
The Troggs
The Turtles
Twisted Sister
UFO
Uriah Heep
The Velvet Underground
Warrant
Warren Zevon
Wings | Paul McCartney and Wings
Yoko Ono
`;

export const forFans: string = `
The 13th Floor Elevators | Thirteenth Floor Elevators
Accept
Ace
Ace Frehley
Aldo Nova
Al Stewart
Alvin Stardust
The Amboy Dukes
Ambrosia
Amen Corner
Amon Düül II | Amon Düül
Angel
The Answer
Aphrodite's Child
April Wine
Argent
The Association
Atlanta Rhythm Section
Atomic Rooster
Autograph
Babe Ruth
The Babys
Bad English
Badfinger
Barclay James Harvest
Bay City Rollers
The Beau Brummels
Be-Bop Deluxe
The Big Bopper
Big Brother and the Holding Company
Big Star
Billy Fury
Billy Squier
Blackberry Smoke
Blackfoot
Black Oak Arkansas
Black Stone Cherry
Blind Faith
Blue Cheer
Blues Magoos
Blue Swede
The Bonzo Dog Doo-Dah Band
The Box Tops
Boz Scaggs
Brian May
Brian Setzer | The Brian Setzer Orchestra
Brian Wilson
Brownsville Station
Bruce Hornsby | Bruce Hornsby and the Range
Bryan Ferry
Buckethead
Budgie
Cactus
Camel
Can
Captain Beefheart | Captain Beefheart and His Magic Band
Caravan
Carl Perkins
Chad & Jeremy
Chickenfoot
Chilliwack
Christine McVie
Christopher Cross
Chubby Checker
Climax Blues Band
The Coasters
Colosseum
Country Joe and the Fish
Crazy Horse
The Crazy World of Arthur Brown | Arthur Brown
The Crickets
Curved Air
Damn Yankees
Danny & the Juniors
The Dave Clark Five | Dave Clark 5
Dave Edmunds
Dave Mason
David Crosby
David Essex
David Lee Roth
Dead & Company
Delaney & Bonnie
Del Shannon
Dick Dale
Dion | Dion and the Belmonts
Dirty Honey
Dixie Dregs
Dokken
Donald Fagen
Dr. Feelgood
Duane Allman
Duane Eddy
Earl Slick
Eclipse
Eddie and the Hot Rods
Eddie Rabbitt
The Edgar Broughton Band
Edison Lighthouse
Edward Bear
Egg
The Electric Flag
The Electric Prunes
Elf
Elkie Brooks
Elliott Murphy
Eloy
Elvin Bishop
Emitt Rhodes
England Dan & John Ford Coley
Enuff Z'Nuff
The Equals
Eric Burdon
Eric Carmen
Eric Gales
Eric Johnson
Exile
Family
Fanny
Faster Pussycat
Faust
Firefall
FireHouse
The Firm
Flamin' Groovies
The Flower Kings
The Flying Burrito Brothers
Focus
The Foundations
Freddie and the Dreamers
Gary Glitter
Gary Moore
Gary Puckett & the Union Gap
Gary Wright
Gene Pitney
Gene Vincent
Gentle Giant
The Georgia Satellites
Gerry and the Pacemakers
Gerry Rafferty
Ginger Baker
Glenn Frey
Goblin
Gong
Goose
Gov't Mule
Graham Nash
The Grass Roots
Great White
Gregg Allman
Hanoi Rocks
Hawkwind
Head East
Honeymoon Suite
Hot Tuna
Humble Pie
Ian Hunter
The Ides of March
IQ
It's a Beautiful Day
James Gang
Jan and Dean
Jay and the Americans
Jeff Lynne
Jerry Garcia | Jerry Garcia Band
The J. Geils Band | J. Geils
Jim Morrison
Jimmy Page
J.J. Cale
Joe Satriani
John Cale
John Fogerty
Johnny Rivers
John Waite
Jon Bon Jovi
Julian Lennon
Keith Richards
Kevin Ayers
The Kingsmen
Kix
Krokus
L.A. Guns
The Left Banke
Leon Russell
Linda Ronstadt
Lindisfarne
Lindsey Buckingham
Link Wray
Lita Ford
Little Feat
Loggins and Messina
Lonnie Donegan
Looking Glass
Love
Magma
Magnum
Mahogany Rush
Marc Bolan
Marianne Faithfull
Marmalade
The Marshall Tucker Band | Marshall Tucker
The McCoys
Michael McDonald
Mick Jagger
Mike + the Mechanics
Mitch Ryder
Moby Grape
moe.
Molly Hatchet
Montrose
The Mothers of Invention
Mott the Hoople
Mountain
The Move
Mud
Mungo Jerry
The Nashville Teens
Nazz
Neal Schon
Neil Finn
Nektar
Nelson
Neu!
New Riders of the Purple Sage
The New Seekers
The Nice
Nick Gilder
Nick Lowe
Nick Mason
The Night Flight Orchestra
Nils Lofgren
Norman Greenbaum
NRBQ
Nuno Bettencourt
Ohio Express
The Only Ones
Orianthi
Orleans
Osibisa
The Outlaws
The Ozark Mountain Daredevils
Pablo Cruise
Paul Revere & the Raiders
Paul Rodgers
Peter and Gordon
Peter Cetera
Pete Townshend
Pilot
Plastic Ono Band
Player
Poco
Popol Vuh
Porcupine Tree
Premiata Forneria Marconi | PFM
The Pretty Things
Pure Prairie League
The Quarrymen
Quarterflash
Quatermass
Question Mark & the Mysterians
Quicksilver Messenger Service
Quintessence
The Quireboys
Ram Jam
Rare Earth
The Rascals | The Young Rascals
Raspberries
Redbone
Renaissance
Rick Derringer
Rick Wakeman
Ricky Nelson | Rick Nelson
Rival Sons
Riverside
Robbie Robertson
Robert Fripp
Robert Wyatt
Robin Trower
Roger Daltrey
Roky Erickson
The Romantics
Ronnie Wood
Rory Gallagher
The Rubettes
Saga
Sam the Sham and the Pharaohs
Savoy Brown
Scott Walker
Seals and Crofts
The Searchers
The Seeds
The Sensational Alex Harvey Band
Shakin' Stevens
Sha Na Na
Shocking Blue
Showaddywaddy
Slaughter
Smokie
Soft Machine
The Sonics
Southside Johnny | Southside Johnny and the Asbury Jukes
Sparks
The Spencer Davis Group
Spirit
Spock's Beard
Spooky Tooth
Stealers Wheel
Steel Panther
Stephen Stills
Steve Hackett
Steve Harley & Cockney Rebel | Cockney Rebel | Steve Harley
Steven Tyler
Steven Wilson
Steve Perry
Steve Vai
Strawberry Alarm Clock
Strawbs
Stray Cats
The String Cheese Incident
The Struts
Stryper
Sugarloaf
The Surfaris
Syd Barrett
Taste
Ten Years After
Tesla
Thunder
Thunderclap Newman
Todd Rundgren
Tom Cochrane
Tommy James and the Shondells | Tommy James
The Tremeloes
Triumph
Trooper
The Tubes
Ugly Kid Joe
U.K.
Ultimate Spinach
Umphrey's McGee
Unit 4 + 2
The United States of America
Utopia
Van der Graaf Generator
Vanilla Fudge
The Ventures
Vixen
The Walker Brothers
Wanda Jackson
Wet Willie
White Lion
Widespread Panic
Winger
Wishbone Ash
Wizzard
XYZ
The Youngbloods
Y&T
Zager and Evans
Zebra
Zephyr
`;
