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
5 Seconds of Summer | 5SOS | Five Seconds of Summer
98 Degrees | Ninety Eight Degrees
ABC
Ace of Base
Adam Lambert
A Flock of Seagulls
Alessia Cara
All Saints
Alphaville
Anastacia
Andrea Bocelli
Anne-Marie
Annie Lennox
Aqua
Ava Max
Bananarama
Barbra Streisand
Barry Manilow
Bebe Rexha
Belinda Carlisle
Benson Boone
Bette Midler
Big Time Rush | BTR
Billy Ocean
Blue
Boney M.
Bonnie Tyler
Boy George
Boyzone
The Buggles
Busted
Camila Cabello
Carly Rae Jepsen
Carly Simon
Carole King
Charlie Puth
Clean Bandit
Conan Gray
The Corrs
Culture Club
Dead or Alive
Dexys Midnight Runners | Dexys
Dido
Duffy
Dusty Springfield
East 17 | E17
Eddy Grant
Eiffel 65
Emeli Sandé
Engelbert Humperdinck
En Vogue
Fergie
Fifth Harmony | 5th Harmony
Fine Young Cannibals
Frankie Goes to Hollywood
Gary Numan
George Ezra
Girls Aloud
Gloria Estefan | Miami Sound Machine
Gnarls Barkley
Gracie Abrams
Gwen Stefani
Halsey
Hanson
Hans Zimmer
Hilary Duff
The Human League
Icona Pop
James Arthur
James Bay
James Blunt
Jason Derulo
Jason Mraz
Jessie J
Jewel
Josh Groban
Katseye
Kim Wilde
Laufey
Leona Lewis
Lewis Capaldi
Lily Allen
Little Mix
LMFAO
The Lonely Island
Louis Tomlinson
Luciano Pavarotti | Pavarotti
Madison Beer
Marina | Marina and the Diamonds
Mark Ronson
McFly
Meghan Trainor
Melanie Martinez
Men at Work
Michael Bolton
Mika
Milli Vanilli
Modern Talking
Nancy Sinatra
Natalie Imbruglia
Natasha Bedingfield
Neil Sedaka
Nena
Niall Horan
Nick Jonas
Olivia Dean
Olly Murs
Orchestral Manoeuvres in the Dark | OMD
The Osmonds
Owl City
Paolo Nutini
Paula Abdul
Paul Anka
Pentatonix
Pharrell Williams | Pharrell
The Pussycat Dolls
Raye
Right Said Fred
Rita Ora
Robyn
Sara Bareilles
Sarah McLachlan
Savage Garden
Scissor Sisters
S Club 7 | S Club | S Club Seven
Seal
Simply Red
Soft Cell
Sonny & Cher
Sophie Ellis-Bextor
Spandau Ballet
Steps
Sugababes
Tate McRae
t.A.T.u.
Thompson Twins
Tones and I
Tove Lo
Troye Sivan
The Vamps
Vanessa Carlton
Vengaboys
The Wanted
"Weird Al" Yankovic | Weird Al
The Wiggles
will.i.am
Yanni
Yazoo | Yaz
Zara Larsson
Zayn | Zayn Malik
Zendaya
`;

export const forFans: string = `
2Cellos
The 5th Dimension | Fifth Dimension
A1
Aaron Carter
Adam Levine
Addison Rae
A Great Big World
Alec Benjamin
Alexandra Burke
Alex Warren
Alison Moyet
All-4-One | All for One
Alvin and the Chipmunks | The Chipmunks
Aly & AJ
Amy Grant
Amy Macdonald
André Rieu
Andy Gibb
Andy Grammer
Andy Williams
Animotion
The Archies
Art Garfunkel
Art of Noise
Ashe
Ashlee Simpson
Ashley Tisdale
Ashnikko
A*Teens
Atomic Kitten
Baha Men
Baltimora
Banks
Bazzi
BBMak
Becky Hill
Ben Platt
Berlin
Birdy
B.J. Thomas
Black
Bobby Darin
Bobby Vinton
Bo Burnham
Brenda Lee
Bronski Beat
Bros
Brotherhood of Man
Bucks Fizz
Burt Bacharach
B*Witched
Calum Scott
Captain & Tennille
Casting Crowns
Cat Burns
Celtic Woman
Charlie Wilson
The Cheetah Girls
Cher Lloyd
Cheryl | Cheryl Cole
The Chiffons
China Crisis
Chris de Burgh
Christina Perri
Chris Tomlin
Cilla Black
Cody Simpson
Colbie Caillat
Color Me Badd
The Communards
Connie Francis
Corey Hart
Crazy Frog
The Crystals
Cutting Crew
Dan Hartman
Daniel Bedingfield
Daniel Powter
Dannii Minogue
Danny Elfman
David Archuleta
David Cassidy
David Kushner
Daya
DC Talk
Dean Lewis
Debbie Gibson
Dermot Kennedy
Des'ree
DNCE
Donny Osmond
Doris Day
Dove Cameron
D:Ream
The Dream Academy
Eamon
Eartha Kitt
Eden
Eighth Wonder
Elaine Paige
Elevation Worship
Eliza Doolittle
Ella Eyre
Ella Henderson
Elle King
Elliott Yamin
Em Beihold
Emblem3
Emma Bunton
Ennio Morricone
Erika de Casier
Estelle
Eternal
Example
Exposé
Finneas
Five | 5ive
Fletcher
Flight of the Conchords
For King & Country
Foxes
Frankie Avalon
Fun Boy Three
Gabrielle
Gary Barlow
Gavin DeGraw
Gayle
Geri Halliwell
Gilbert O'Sullivan
Go West
Griff
Haddaway
Hailee Steinfeld
Haircut One Hundred | Haircut 100
Hannah Montana
Hayley Kiyoko
Hear'Say
Heaven 17
Helen Reddy
Hillsong United | Hillsong
Hot Chelle Rae
Howard Jones
Idina Menzel
Il Divo
Information Society
Ingrid Michaelson
Irene Cara
Jade
James Morrison
Jason Donovan
Jedward
Jeremy Zucker
Jesse McCartney
Jess Glynne
Jessica Simpson
Jessie Ware
JLS
Johnny Hates Jazz
Johnny Mathis
John Williams
JoJo
JoJo Siwa
Jon Bellion
Jordin Sparks
Joss Stone
Judy Garland
Julia Michaels
JVKE
Kajagoogoo
Katie Melua
Katrina and the Waves
Kiesza
Kim Carnes
Kim Petras
KT Tunstall
Labrinth
Laura Branigan
Lauren Daigle
Lauv
Lennon Stella
Leo Sayer
Lesley Gore
Level 42
LFO
Liam Payne
Liberty X
Lighthouse Family
Lindsay Lohan
Lindsey Stirling
Lisa Stansfield
Little Boots
Liza Minnelli
Lola Young
Lou Bega
LP
Ludovico Einaudi | Einaudi
Lukas Graham
Lulu
Mabel
Magic!
Maisie Peters
Mandy Moore
Max Richter
Melanie C | Mel C
Men Without Hats
MercyMe
Michael W. Smith
Michelle Branch
Midge Ure
Mike Posner
Mimi Webb
Missing Persons
MKTO
MØ
The Motels
Mr. Mister
Myles Smith
Naked Eyes
Nana Mouskouri
Natalia Kills
Natalie Cole
N-Dubz
Neneh Cherry
Nessa Barrett
New Hope Club
Newton Faulkner
Nick Carter
Nick Lachey
Nico & Vinz
Nicole Scherzinger
Nik Kershaw
Nina Nesbitt
Noah Cyrus
No Angels
The Nolans
No Mercy
Normani
Now United
Nu Shooz
Olivia O'Brien
OMC
OMI
Orla Gartland
Orson
O-Town
The Overtones
Owen Paul
O-Zone
Paloma Faith
Paris Hilton
The Partridge Family
Passenger
Pat Boone
Paul Young
Perry Como
Petula Clark
Philip Glass
Phillip Phillips
The Piano Guys
PinkPantheress
Pixie Lott
Postmodern Jukebox
Propaganda
Quinn XCII
R5
Rachel Platten
Rag'n'Bone Man
Ray Parker Jr.
Rebecca Black
Reneé Rapp
Richard Marx
Rina Sawayama
Rixton
Ronan Keating
The Ronettes
Ruel
RuPaul
Rupert Holmes
Ruth B.
Samantha Fox
Sam Ryder
Sandie Shaw
Sarah Brightman
The Saturdays
Sean Kingston
Shakespears Sister
The Shangri-Las
Sheena Easton
The Shirelles
Shirley Bassey
Sigrid
Sky Ferreira
Slayyyter
Sofia Carson
Sophie B. Hawkins
Stephen Sanchez
Susan Boyle
Swing Out Sister
Taio Cruz
Taylor Dayne
Terry Jacks
Third Day
Thomas Dolby
Tiffany
Tiny Tim
TobyMac
The Tokens
Tom Grennan
Tommy Tutone
Tom Walker
Toni Basil
Tony Orlando and Dawn | Tony Orlando
Tori Kelly
Toyah
T'Pau
Transvision Vamp
Union J
Upsahl
Us5
Vera Lynn
Victoria Justice
Visage
Vitamin C
Wang Chung
The Weather Girls
Wet Wet Wet
When in Rome
Why Don't We
Willow | Willow Smith
Will Young
Wilson Phillips
Yael Naim
Yann Tiersen
Yazz
Yebba
Yiruma
Ylvis
Yuna
Yvonne Elliman
`;
