export const household: string = `
Bad Bunny
Daddy Yankee
Enrique Iglesias
Ricky Martin
Shakira
`;

export const wellKnown: string = `
Anitta
Becky G
Buena Vista Social Club
Celia Cruz
Don Omar
Gipsy Kings | Gypsy Kings
J Balvin
Juanes
Julio Iglesias
Karol G
Los Lobos
Luis Fonsi
Luis Miguel
Maluma
Maná
Manu Chao
Marc Anthony
Nicky Jam
Ozuna
Peso Pluma
Rauw Alejandro
Rosalía
Selena | Selena Quintanilla
Soda Stereo
`;

export const forFans: string = `
Aitana
Alejandro Fernández
Alejandro Sanz
Álvaro Soler
Amaral
Ana Gabriel
Andrés Calamaro
Antônio Carlos Jobim | Tom Jobim | Jobim
Anuel AA | Anuel
Arcángel
Astor Piazzolla
Astrud Gilberto
Aterciopelados
Aventura
Babasónicos
Banda MS
Belinda
Bizarrap | BZRP
Bomba Estéreo
Ca7riel & Paco Amoroso
Caetano Veloso
Café Tacvba | Café Tacuba
Caifanes
Calibre 50
Calle 13 | Calle Trece
Camila
Camilo
Carín León
Carlos Gardel
Carlos Vives
Charly García
Chayanne
Chico Buarque
Christian Nodal
CNCO
C. Tangana
Cuco
Danna Paola
David Bisbal
Duki
Eddie Palmieri
Eladio Carrión
El Alfa
El Canto del Loco
El Gran Combo de Puerto Rico | El Gran Combo
Elis Regina
El Tri
Elvis Crespo
Elza Soares
Emilia
Emmanuel
Enanitos Verdes | Los Enanitos Verdes
Engenheiros do Hawaii
Enrique Bunbury | Bunbury
Eslabon Armado
Estopa
Extremoduro
Farruko
Feid
Fito Páez
Fuerza Regida
Gal Costa
Gente de Zona
Gilberto Gil
Gilberto Santa Rosa
Gloria Trevi
Grupo Firme
Grupo Frontera
Grupo Niche
Gustavo Cerati
Ha*Ash
Héctor Lavoe
Héroes del Silencio
Hombres G
Ibrahim Ferrer
Inti-Illimani
Intocable
Irakere
Ivete Sangalo
Ivy Queen
Jarabe de Palo
Jenni Rivera
Jesse & Joy
Jhayco | Jhay Cortez
Joan Manuel Serrat
João Gilberto
Joaquín Sabina
Jorge Ben Jor | Jorge Ben
Jorge Drexler
José Feliciano
José José
Juan Gabriel
Juan Luis Guerra
Julieta Venegas
Junior H
Kaoma
La Oreja de Van Gogh
Las Ketchup
Legião Urbana
Lila Downs
Los Ángeles Azules
Los Auténticos Decadentes
Los Bukis
Los del Río
Los Fabulosos Cadillacs
Los Lonely Boys
Los Prisioneros
Los Tigres del Norte
Luis Alberto Spinetta | Spinetta
Mägo de Oz
Mano Negra
Manuel Turizo
Marco Antonio Solís
María Becerra
Marisa Monte
Mecano
Menudo
Mercedes Sosa
Michel Teló
Miguel Bosé
Milton Nascimento
Molotov
Mon Laferte
Morat
Myke Towers
Natalia Lafourcade
Natanael Cano
Nathy Peluso
Natiruts
Natti Natasha
Ñengo Flow
Nicki Nicole
No Te Va Gustar
Ojos de Brujo
Olga Tañón
Omara Portuondo
Orishas
Oscar D'León
Os Mutantes
Os Paralamas do Sucesso
Pabllo Vittar
Pablo Alborán
Paco de Lucía
Paulina Rubio
Paulo Londra
Pedro Infante
Pérez Prado
Prince Royce
Quevedo
Quilapayún
Raphael
RBD
Reik
Residente
Ricardo Arjona
Roberto Carlos
Rocío Dúrcal
Rodrigo y Gabriela
Romeo Santos
Rubén Blades
Sebastián Yatra
Sech
Sérgio Mendes
Seu Jorge
Silvio Rodríguez
Thalía
Tim Maia
Tini
Tito Puente
Tokischa
Vicente Fernández
Víctor Jara
Violeta Parra
Willie Colón
Wisin & Yandel | Wisin y Yandel
Xavi
Ximena Sariñana
Xuxa
Yahritza y Su Esencia
Yandel
Yma Sumac
Young Miko
Yuri
Yuridia
Zion & Lennox | Zion y Lennox
Zoé
`;
