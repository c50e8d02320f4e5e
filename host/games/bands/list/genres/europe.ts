export const household: string = `
`;

export const wellKnown: string = `
Christine and the Queens
Édith Piaf | Piaf
Eros Ramazzotti
Falco
Loreen
The Rasmus
Serge Gainsbourg
Stromae
Tokio Hotel
`;

export const forFans: string = `
Adriano Celentano
Al Bano
Alcazar
Alexander Rybak
Alexandra Stan
Alizée
Alla Pugacheva
Alphabeat
Amália Rodrigues
Angèle
AnnenMayKantereit
Anouk
Apache 207
Army of Lovers
Aslan
Aya Nakamura
Baccara
Bad Boys Blue
Beatsteaks
Bell X1
Böhse Onkelz
Booba
Bushido
Caesars
Capital Bra
Carla Bruni
C. C. Catch
Charles Aznavour
Charlotte Gainsbourg
Conchita Wurst
The Coronas
Cro
D-A-D
Daði Freyr
DakhaBrakha
Dalida
Deichkind
Demis Roussos
dEUS
Die Ärzte
Die Fantastischen Vier | Fanta 4
Die Toten Hosen
DJ BoBo
Dschinghis Khan
Duncan Laurence
Dungen
Eivør
Element of Crime
Eleni Foureira
Elisa
Fabrizio De André
The Frames
France Gall
Françoise Hardy
Georges Brassens
Gims | Maître Gims
Go_A
Goran Bregović
Gotthard
Guano Apes
GusGus
Hatari
Helene Fischer
The Hellacopters
Herbert Grönemeyer
Hothouse Flowers
IAM
Indila
Indochine
Inna
Jacques Brel
Joe Dassin
Johnny Hallyday
Joost Klein | Joost
Jovanotti
Jul
Käärijä
Kaizers Orchestra
Kalush Orchestra
Kashmir
Kent
Kino
Kraftklub
La Femme
Lara Fabian
Laura Pausini
Lena | Lena Meyer-Landrut
Leningrad
Leningrad Cowboys
L'Impératrice
Little Big
Louane
Lucio Battisti
Lucio Dalla
Madredeus
Madrugada
Mahmood
Mando Diao
Måns Zelmerlöw
Mariza
MC Solaar
Michael Learns to Rock | MLTR
Mina
Mireille Mathieu
Múm
Mylène Farmer
Nekfeu
Nemo
Nina Hagen
Ninho
Noir Désir
Okean Elzy
Omega
Opus
Orelsan
Oxxxymiron
Paolo Conte
Peter Fox
Peter Schilling
Picture This
Plastic Bertrand
PNL
Poets of the Fall
Raffaella Carrà
Ricchi e Poveri
Ruslana
Sabrina Salerno
Sandra
Seeed
Sfera Ebbasta
Sido
Silbermond
The Soundtrack of Our Lives
Sportfreunde Stiller
Sunrise Avenue
Suprême NTM | NTM
Téléphone
Tiziano Ferro
Tocotronic
Tommy Cash
Toto Cutugno
Trio
Udo Jürgens
Udo Lindenberg
Ultimo
Umberto Tozzi
Unheilig
Vanessa Paradis
Vasco Rossi
Vaya Con Dios
Wir sind Helden
Xavier Naidoo
Yannick Noah
Yves Montand
Zaz
Zemfira
Zucchero
`;
