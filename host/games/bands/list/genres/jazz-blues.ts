export const household: string = `
B.B. King
Billie Holiday
Duke Ellington
Ella Fitzgerald
Frank Sinatra | Sinatra
John Coltrane | Coltrane
Louis Armstrong
Michael Bublé
Miles Davis
Nat King Cole
Nina Simone
Norah Jones
`;

export const wellKnown: string = `
Benny Goodman
Bill Evans
Bing Crosby
The Blues Brothers
Bo Diddley
Buddy Guy
Charles Mingus | Mingus
Charlie Parker
Chet Baker
Count Basie
Dave Brubeck | The Dave Brubeck Quartet
Dean Martin
Diana Krall
Dizzy Gillespie
Django Reinhardt
Gary Clark Jr.
George Benson
Glenn Miller | Glenn Miller Orchestra
Herbie Hancock
Howlin' Wolf
Joe Bonamassa
John Lee Hooker
Kenny G
Muddy Waters
Oscar Peterson
Robert Johnson
Sammy Davis Jr.
Stevie Ray Vaughan | SRV | Stevie Ray Vaughan and Double Trouble
Thelonious Monk
Tony Bennett
Weather Report
`;

export const forFans: string = `
Ahmad Jamal
Albert Ayler
Albert Collins
Albert King
Al Di Meola
Alice Coltrane
Al Jarreau
The Andrews Sisters
Anita O'Day
Art Blakey | Art Blakey and the Jazz Messengers
Artie Shaw
Art Tatum
BadBadNotGood
Bessie Smith
Beth Hart
Big Bad Voodoo Daddy
Big Bill Broonzy
Big Joe Turner
Big Mama Thornton
Blind Lemon Jefferson
Blind Willie Johnson
Bobby Bland | Bobby Blue Bland
Bobby McFerrin
Brad Mehldau
Buddy Rich
Bud Powell
Cab Calloway
Cannonball Adderley
Caro Emerald
Chick Corea
Chuck Mangione
Clifford Brown
Coleman Hawkins
The Crusaders
Derek Trucks
Dexter Gordon
Dinah Washington
Donald Byrd
Dr. John
Earl Hines
Earl Hooker
Earl Klugh
Eddie Harris
Eliane Elias
Elmore James
Elvin Jones
Eric Bibb
Eric Dolphy
Erroll Garner
Esbjörn Svensson Trio
Esperanza Spalding
Ethel Waters
Ezra Collective
The Fabulous Thunderbirds
Fats Waller
Freddie Hubbard
Freddie King
GoGo Penguin
Grant Green
Gregory Porter
Grover Washington Jr.
Harry Belafonte
Harry Connick Jr.
Henry Mancini
Herb Alpert | Herb Alpert & the Tijuana Brass
Horace Silver
Ibrahim Maalouf
Illinois Jacquet
Jacob Collier
Jaco Pastorius
Jamie Cullum
Jeff Healey
Jelly Roll Morton
Jimmy Reed
Jimmy Smith
John Mayall | John Mayall & the Bluesbreakers
John McLaughlin
Johnny Winter
John Zorn
Jon Batiste
Jonny Lang
Jools Holland
Julie London
Kamasi Washington
Keb' Mo'
Keith Jarrett
Kenny Wayne Shepherd
Koko Taylor
Larkin Poe
Lead Belly
Lee Morgan
Lena Horne
Lester Young
Lightnin' Hopkins
Lionel Hampton
Little Walter
Louis Jordan
Louis Prima
Madeleine Peyroux
Mahavishnu Orchestra
The Manhattan Transfer
Ma Rainey
Marcus King
Marcus Miller
Max Roach
McCoy Tyner
Melody Gardot
Mel Tormé
The Mills Brothers
Mississippi John Hurt
Modern Jazz Quartet
Nancy Wilson
Nat Adderley
Nicholas Payton
North Mississippi Allstars
Nubya Garcia
Oliver Nelson
Oregon
Ornette Coleman
Otis Rush
Otis Spann
Pat Metheny | Pat Metheny Group
Paul Butterfield | The Paul Butterfield Blues Band
Peggy Lee
Peter Green
Pharoah Sanders
Pink Martini
Professor Longhair
Return to Forever
R.L. Burnside
Robert Cray
Robert Glasper
Rosemary Clooney
Samantha Fish
Samara Joy
Sarah Vaughan
Scott Joplin
Seasick Steve
Sidney Bechet
Sister Rosetta Tharpe
Skip James
Snarky Puppy
Son House
Sonny Boy Williamson
Sonny Rollins
Spyro Gyra
Stan Getz
Stanley Clarke
Sun Ra
Taj Mahal
T-Bone Walker
Tedeschi Trucks Band
Tommy Dorsey
Trombone Shorty
Victor Wooten
Vince Guaraldi | Vince Guaraldi Trio
Wayne Shorter
Wes Montgomery
Willie Dixon
Wynton Marsalis
Xavier Cugat
Yellowjackets
Youngblood Brass Band
Yusef Lateef
Yussef Dayes
Yussef Kamaal
`;
