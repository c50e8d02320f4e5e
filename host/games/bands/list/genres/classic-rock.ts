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
`;

export const forFans: string = `
`;
