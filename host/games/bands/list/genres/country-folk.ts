export const household: string = `
Bob Dylan | Dylan
Carrie Underwood
Cat Stevens | Yusuf Islam | Yusuf
Dolly Parton
Garth Brooks
John Denver
Johnny Cash
Joni Mitchell
Kenny Rogers
Leonard Cohen
Morgan Wallen
Paul Simon
Shania Twain
Simon & Garfunkel
Tracy Chapman
Van Morrison
Willie Nelson
`;

export const wellKnown: string = `
Alabama
Alan Jackson
Alison Krauss | Alison Krauss & Union Station
The Avett Brothers
Billy Ray Cyrus
Blake Shelton
Bonnie Raitt
Brad Paisley
Brandi Carlile
Brooks & Dunn
Charlie Daniels | The Charlie Daniels Band
The Chicks | Dixie Chicks
Chris Stapleton
Damien Rice
Dan + Shay
Don McLean
Donovan
The Dubliners
Emmylou Harris
Eric Church
Faith Hill
Florida Georgia Line | FGL
George Jones
George Strait
Glen Campbell
Gordon Lightfoot
Hank Williams
Hank Williams Jr.
Indigo Girls
James Taylor
Jason Aldean
Jelly Roll
Jim Croce
Jimmy Buffett
Joan Baez
John Prine
Kacey Musgraves
Keith Urban
Kenny Chesney
Kris Kristofferson
Lady A | Lady Antebellum
Lainey Wilson
LeAnn Rimes
Loretta Lynn
Luke Bryan
Luke Combs
Merle Haggard
Miranda Lambert
Nitty Gritty Dirt Band
The Oak Ridge Boys
Old Crow Medicine Show
Old Dominion
Patsy Cline
Peter, Paul and Mary
Pete Seeger
Rascal Flatts
Reba McEntire | Reba
Ryan Adams
Tammy Wynette
Tim McGraw
Toby Keith
Tyler Childers
Waylon Jennings
Woody Guthrie
Zac Brown Band | Zac Brown
Zach Bryan
`;

export const forFans: string = `
Amos Lee
Anne Murray
Arlo Guthrie
Ashley McBryde
Asleep at the Wheel
Bailey Zimmerman
The Band Perry
Béla Fleck | Béla Fleck and the Flecktones
The Bellamy Brothers
Bellowhead
Bert Jansch
Big & Rich
Bill Monroe
Billy Currington
Billy Strings
Bobbie Gentry
Bob Wills
Brantley Gilbert
Brett Eldredge
Brett Young
Brothers Osborne
Buck Owens
Buffy Sainte-Marie
Caamp
Carly Pearce
The Carter Family
Charley Crockett
Charley Pride
Charlie Rich
Chet Atkins
The Chieftains
Chris LeDoux
Christy Moore
Chris Young
The Civil Wars
The Clancy Brothers
Clannad
Clint Black
Cody Jinks
Cody Johnson
Cole Swindell
Colter Wall
Conway Twitty
Crystal Gayle
Dan Fogelberg
Darius Rucker
David Allan Coe
The Dead South
The Devil Makes Three
Diamond Rio
Dierks Bentley
Doc Watson
Don Williams
Drive-By Truckers
Dustin Lynch
Dwight Yoakam
Earl Scruggs
Earl Thomas Conley
Easton Corbin
Eddi Reader
Eddy Arnold
Eli Young Band
Elizabeth Cotten
Eliza Carthy
Ella Langley
Emerson Drive
Eric Bogle
Ernest Tubb
Eva Cassidy
Ewan MacColl
Fairport Convention
Flatt & Scruggs
Gabby Barrett
Gary Allan
Gene Autry
Gillian Welch
Glen Hansard
Gram Parsons
Greensky Bluegrass
Gregory Alan Isakov
Gretchen Wilson
Guy Clark
Hardy
Harry Chapin
The Highwaymen
Hunter Hayes
The Incredible String Band
The Irish Rovers
Jake Owen
Janis Ian
Jason Isbell | Jason Isbell and the 400 Unit
The Jayhawks
Jerry Reed
Jesse Colin Young
Jimmie Rodgers
Jim Reeves
Joan Armatrading
Jo Dee Messina
Joe Diffie
Joe Nichols
John Anderson
John Hiatt
John Martyn
John Michael Montgomery
Jon Pardi
Josh Ritter
Josh Turner
The Judds
Judy Collins
Juice Newton
June Carter Cash | June Carter
Justin Moore
Kane Brown
k.d. lang
Keith Whitley
Kelsea Ballerini
The Kingston Trio
Kip Moore
Kirsty MacColl
Koe Wetzel
Lankum
Laura Nyro
Lee Ann Womack
Lee Brice
Lee Greenwood
Little Big Town
Lonestar
Loreena McKennitt
Loudon Wainwright III
Lucinda Williams
Lukas Nelson | Lukas Nelson & Promise of the Real
Lyle Lovett
Lynn Anderson
Maddie & Tae
Marc Cohn
Maren Morris
Margo Price
Martina McBride
Marty Robbins
Mary Chapin Carpenter
The Mavericks
Megan Moroney
Melanie
Midland
Montgomery Gentry
Nanci Griffith
Nate Smith
Neko Case
The New Christy Minstrels
Nickel Creek
Odetta
Oliver Anthony
Over the Rhine
Oysterband
Parker McCollum
Patty Griffin
Patty Loveless
Pentangle
Phil Ochs
Planxty
Punch Brothers
Randy Travis
Ray LaMontagne
The Red Clay Strays
Richard Thompson
Richie Havens
Rickie Lee Jones
Ricky Skaggs
Riley Green
Rodney Atkins
Rodriguez | Sixto Rodriguez
Roger Miller
Ronnie Milsap
Rosanne Cash
Runrig
Ry Cooder
Sam Hunt
Sandy Denny
Sara Evans
The Saw Doctors
Sawyer Brown
Scotty McCreery
Shakey Graves
Shawn Colvin
Sierra Ferrell
Son Volt
The Stanley Brothers
Stan Rogers
The Statler Brothers
Steeleye Span
Steve Earle
Sturgill Simpson
Sugarland
Tanya Tucker
Thomas Rhett
Tim Buckley
Townes Van Zandt
Trace Adkins
Trampled by Turtles
Travis Tritt
Trisha Yearwood
Turnpike Troubadours
The Unthanks
Utah Phillips
Vashti Bunyan
Vince Gill
Walker Hayes
Watchhouse | Mandolin Orange
The Weavers
Whiskey Myers
Whiskeytown
The Wolfe Tones
The Wurzels
Wynonna Judd | Wynonna
Yonder Mountain String Band
Zach Top
`;
