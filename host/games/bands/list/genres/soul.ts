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
`;

export const forFans: string = `
`;
