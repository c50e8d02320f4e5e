export const household: string = `
`;

export const wellKnown: string = `
Burna Boy
Davido
Fela Kuti | Fela
Ladysmith Black Mambazo
Rema
Tems
Tyla
Wizkid
Youssou N'Dour
`;

export const forFans: string = `
2Baba | 2face Idibia
Abdullah Ibrahim
Adekunle Gold
Ali Farka Touré
Altın Gün
Amaarae
Amadou & Mariam
Amr Diab
Angélique Kidjo
Antibalas
Aṣa
Asake
Ayra Starr
Baaba Maal
Barış Manço
Black Coffee
Black Sherif
Bombino
Brenda Fassie
Cesária Évora
CKay
D'banj
Diamond Platnumz
Ebo Taylor
Elissa
Erkin Koray
Fairuz
Fally Ipupa
Fatoumata Diawara
Femi Kuti
Fireboy DML
Freshlyground
Fuse ODG
Googoosh
Hugh Masekela
Ibeyi
Ibibio Sound Machine
Idan Raichel
Joeboy
Johnny Clegg
Kabza De Small
Khaled | Cheb Khaled
King Sunny Adé
Kizz Daniel
Koffi Olomide
Magic System
Manu Dibango
Mashrou' Leila
Master KG
Mdou Moctar
Miriam Makeba
Mr Eazi
Mulatu Astatke
Nancy Ajram
Nasty C
Netta
Nneka
Noa Kirel
Ofra Haza
Olamide
Oliver Mtukudzi
Omah Lay
Omar Souleyman
Orchestra Baobab
Oumou Sangaré
Oxlade
Papa Wemba
P-Square
Rachid Taha
Salif Keita
Sarkodie
Sauti Sol
Sezen Aksu
Shatta Wale
Songhoy Blues
Stonebwoy
Tarkan
Tinariwen
Tiwa Savage
Tony Allen
Toumani Diabaté
Umm Kulthum
Uncle Waffles
William Onyeabor
Yemi Alade
Yvonne Chaka Chaka
Zlatan
`;
