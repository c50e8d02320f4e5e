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
Alain Bashung
Al Bano
Alcazar
Alexander Rybak
Alexandra Stan
Alizée
Alla Pugacheva
Alphabeat
Amália Rodrigues
Andrea Berg
André Hazes
Angèle
Annalisa
AnnenMayKantereit
Anouk
Apache 207
Aquarium
Aria
Army of Lovers
Aslan
Aya Nakamura
Baby Lasagna
Baccara
Bad Boys Blue
BAP
Beatsteaks
Bell X1
Bi-2
Bijelo Dugme
Bilderbuch
Blind Channel
BLØF
Böhse Onkelz
Bonez MC
Booba
Bushido
Caesars
Capital Bra
Carla Bruni
C. C. Catch
Charles Aznavour
Charlotte Gainsbourg
Claude François
Conchita Wurst
The Coronas
Cro
D-A-D
Daði Freyr
Dadju
DAF | Deutsch Amerikanische Freundschaft
DakhaBrakha
Dalida
Damso
Dawid Podsiadło
DDT
Deichkind
Demis Roussos
dEUS
Die Ärzte
Die Fantastischen Vier | Fanta 4
Die Toten Hosen
Dima Bilan
DJ BoBo
Doe Maar
Dschinghis Khan
Duncan Laurence
Dungen
Eivør
Element of Crime
Eleni Foureira
Elisa
Elodie
Eppu Normaali
Étienne Daho
Fabrizio De André
Fettes Brot
The Frames
France Gall
Francis Cabrel
Françoise Hardy
Georges Brassens
Ghali
Gianna Nannini
Gims | Maître Gims
Go_A
Goran Bregović
Gotthard
Guano Apes
GusGus
Gyllene Tider
Gzuz
Håkan Hellström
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
Jamala
Jean-Jacques Goldman
Joe Dassin
Johnny Hallyday
Joost Klein | Joost
Jovanotti
Jul
Juli
K3
Käärijä
Kaizers Orchestra
Kalush Orchestra
Kashmir
Kendji Girac
Kensington
Kent
Kim Larsen
Kino
K.I.Z
Kollegah
Kraftklub
La Femme
Lara Fabian
Laura Pausini
Lena | Lena Meyer-Landrut
Leningrad
Leningrad Cowboys
Ligabue
L'Impératrice
Little Big
Louane
Luciano
Lucio Battisti
Lucio Dalla
Madredeus
Madrugada
Mahmood
Mando Diao
Måns Zelmerlöw
Marco Borsato
Marco Mengoni
Mariza
Mark Forster
MC Solaar
Michael Learns to Rock | MLTR
Michel Sardou
Mina
Mireille Mathieu
Múm
Mylène Farmer
Myslovitz
Negramaro
Nekfeu
Nemo
Nina Hagen
Ninho
Niska
Noir Désir
Okean Elzy
Omega
Opus
Orelsan
Oxxxymiron
Paolo Conte
Peter Fox
Peter Maffay
Peter Schilling
Picture This
Plastic Bertrand
PNL
Poets of the Fall
RAF Camora
Raffaella Carrà
Renaud
Ricchi e Poveri
Rosenstolz
Ruslana
Salvador Sobral
Sanah
Sandra
SCH
Secret Service
Seeed
Sergey Lazarev
Sfera Ebbasta
Shaka Ponk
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
Ton Steine Scherben
Toto Cutugno
Trio
Udo Jürgens
Udo Lindenberg
Ufo361
Ultimo
Umberto Tozzi
Unheilig
Vanessa Paradis
Vasco Rossi
Vaya Con Dios
Veronica Maggio
Vianney
Wanda
Wir sind Helden
Xavier Naidoo
Yannick Noah
Yves Montand
Zaz
Zemfira
Zucchero
`;
