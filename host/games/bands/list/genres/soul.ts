export const household: string = `
Alicia Keys
Aretha Franklin | Aretha
Chris Brown
Destiny's Child
Diana Ross
Donna Summer
Earth, Wind & Fire | EWF
Etta James
Frank Ocean
The Jackson 5 | Jackson Five | The Jacksons
James Brown
Janet Jackson
John Legend
Kool & the Gang
Lionel Richie
Lizzo
Marvin Gaye
Ne-Yo
Otis Redding
Ray Charles
Sade
Stevie Wonder
The Supremes | Diana Ross & the Supremes
SZA
The Temptations
Tina Turner
TLC
Usher
The Weeknd
`;

export const wellKnown: string = `
Aaliyah
Al Green
Anderson .Paak
Ashanti
Barry White
Ben E. King
Bill Withers
Bobby Brown
Boyz II Men | Boyz 2 Men | Boys to Men
Brandy
CeeLo Green | CeeLo
Chaka Khan
Chic | Nile Rodgers & Chic
Ciara
Commodores
Craig David
Curtis Mayfield
D'Angelo
Dionne Warwick
The Drifters
Ella Mai
Erykah Badu
Four Tops | 4 Tops
Funkadelic
Gladys Knight | Gladys Knight & the Pips
Gloria Gaynor
Grace Jones
H.E.R.
Hot Chocolate
Ike & Tina Turner
Isaac Hayes
The Isley Brothers
Jamiroquai
Janelle Monáe
Jennifer Hudson
Kali Uchis
KC and the Sunshine Band
Kehlani
Kelly Rowland
Khalid
Leon Bridges
Luther Vandross
Macy Gray
Mary J. Blige
Miguel
New Edition
Ohio Players
The O'Jays
Parliament | Parliament-Funkadelic | P-Funk
Patti LaBelle
The Platters
The Pointer Sisters
Quincy Jones
Rick James
R. Kelly
Roberta Flack
Robin Thicke
Sam Cooke
Silk Sonic
Sister Sledge
Sly and the Family Stone | Sly Stone
Smokey Robinson | Smokey Robinson and the Miracles
Solange
Steve Lacy
Summer Walker
Toni Braxton
Vulfpeck
War
Wilson Pickett
Xscape
`;

export const forFans: string = `
112 | One Twelve
6lack
Aaron Neville
After 7
Al B. Sure!
Alexander O'Neal
Aloe Blacc
Amerie
Angie Stone
Anita Baker
Anthony Hamilton
Archie Bell & the Drells
Ari Lennox
Ashford & Simpson
Atlantic Starr
Average White Band
B2K
Babyface
The Bar-Kays
Bell Biv DeVoe
Betty Davis
Betty Wright
Beverley Knight
Billy Paul
Billy Preston
Blackstreet
Bobby Womack
Booker T. & the M.G.'s
Bootsy Collins
The Brand New Heavies
Brent Faiyaz
Brian McKnight
The Brothers Johnson
Bryson Tiller
Cameo
Candi Staton
Carl Douglas
Cassie
Celeste
Charles Bradley
The Chi-Lites
Chloe x Halle
Cleo Sol
Coco Jones
Con Funk Shun
The Contours
Corinne Bailey Rae
d4vd
Dazz Band
DeBarge
The Delfonics
The Dells
Deniece Williams
Donny Hathaway
The Dramatics
Dru Hill
Durand Jones & the Indications
dvsn
Eddie Floyd
Eddie Kendricks
Edwin Starr
El DeBarge
Emily King
The Emotions
Eric Benét
Erma Franklin
Eruption
Esther Phillips
Evelyn "Champagne" King | Evelyn King
Faith Evans
Fantasia
Floetry
Frankie Lymon & the Teenagers | Frankie Lymon
The Gap Band
George Clinton
Gil Scott-Heron
Ginuwine
Giveon
Guy
Harold Melvin & the Blue Notes
Heatwave
Hiatus Kaiyote
Imagination
The Impressions
Incognito
India.Arie
The Ink Spots
The Internet
Irma Thomas
Jackie Wilson
Jagged Edge
James Ingram
Jay Sean
Jazmine Sullivan
Jeffrey Osborne
Jeremih
Jhené Aiko
Jill Scott
Jodeci
Jody Watley
Joe
Jorja Smith
Junior Walker & the All Stars | Jr. Walker & the All Stars
K-Ci & JoJo
Keith Sweat
Kelela
Kelis
Keri Hilson
Keyshia Cole
Kirk Franklin
Labelle
Lake Street Dive
Leon Thomas
Lianne La Havas
Lipps Inc.
Little Anthony and the Imperials
Lloyd
Lou Rawls
Lucky Daye
Mahalia
Mahalia Jackson
The Manhattans
Mario
Martha and the Vandellas | Martha Reeves and the Vandellas
The Marvelettes
Mary Wells
Masego
Mavis Staples
Maxwell
Mayer Hawthorne
Maze | Frankie Beverly and Maze
The Meters
Michael Kiwanuka
Minnie Riperton
Mint Condition
Monica
Montell Jordan
M People
Muni Long
Musiq Soulchild
Mýa
Nao
The Neville Brothers
New Birth
Next
Nile Rodgers
Nina Sky
Nivea
Norman Connors
NxWorries
Odyssey
Omarion
Otis Clay
Ottawan
O.V. Wright
PartyNextDoor
Patrice Rushen
Peabo Bryson
Peaches & Herb
Percy Sledge
Pretty Ricky
Queen Naija
Randy Crawford
Raphael Saadiq
Ravyn Lenae
Ray J
Rose Royce
Roy Ayers
Rufus
Sam & Dave
Sampha
Sault
Screamin' Jay Hawkins
Shalamar
Sharon Jones & the Dap-Kings | Sharon Jones
Sheila E.
Shuggie Otis
Sisqó
Snoh Aalegra
Solomon Burke
The S.O.S. Band
Soul II Soul | Soul 2 Soul
The Spinners | The Detroit Spinners
The Staple Singers
St. Paul & the Broken Bones
The Stylistics
SWV
Sylvester
Tamia
Tammi Terrell
Tank
Tavares
Teddy Pendergrass
Teena Marie
Terence Trent D'Arby | Sananda Maitreya
Tevin Campbell
Teyana Taylor
The-Dream
Thee Sacred Souls
Thelma Houston
The Three Degrees
Thundercat
The Time | Morris Day and the Time
Tinashe
Tom Misch
Tony! Toni! Toné!
Tower of Power
The Trammps
Trey Songz
Tyrese
Umi
The Undisputed Truth
Vanessa Williams
Victoria Monét
The Whispers
Wild Cherry
Xavier Omär
Yarbrough & Peoples
Yola
Yolanda Adams
Young-Holt Unlimited
Zapp | Zapp & Roger
Zhané
`;
