export const household: string = `
Blackpink
BTS | Bangtan Boys
Psy
`;

export const wellKnown: string = `
aespa
Arijit Singh
A. R. Rahman | Rahman
Ateez
BigBang
Enhypen
EXO
Girls' Generation | SNSD
Hatsune Miku
Itzy
Jungkook
Le Sserafim
NCT
NewJeans
One Ok Rock
Ravi Shankar
Red Velvet
Seventeen
Stray Kids | SKZ
Tomorrow X Together | TXT
Twice
X Japan
Yoasobi
`;

export const forFans: string = `
2NE1
2PM
4Minute
Abida Parveen
Ado
Agnez Mo
Agust D | Suga
Ailee
Aimer
Aimyon
AKB48
AKMU
Ali Sethi
Alka Yagnik
Amit Trivedi
Andy Lau
Anirudh Ravichander | Anirudh
Anoushka Shankar
Anuv Jain
AP Dhillon
Apink
Arashi
Armaan Malik
Asha Bhosle
Asian Kung-Fu Generation
Astro
Atarashii Gakko!
Atif Aslam
Ayumi Hamasaki
Babymonster
Badshah
Baekhyun
Band-Maid
Bappi Lahiri
Ben&Ben
Beyond
Bini
Block B
BoA
Boredoms
Boris
BoyNextDoor
The Boyz
BtoB
Buck-Tick
Bump of Chicken
B'z
Casiopea
Chungha
Cibo Matto
CL
CNBLUE
Coldrain
Cornelius
Creepy Nuts
Crossfaith
Cui Jian
Daler Mehndi
Day6
Dewa 19
Diljit Dosanjh | Diljit
Dimash Qudaibergen | Dimash
Dir En Grey
Divine
Dreamcatcher
Eason Chan
Ellegarden
Epex
Epik High
Eraserheads
Eric Nam
Euphoria
Everglow
EXID
Faye Wong
Fifty Fifty
Fishmans
Flow
F.T. Island
Fujii Kaze
f(x)
Gackt
The Gazette
G-Dragon
G.E.M.
GFriend
(G)I-dle | I-dle
Glay
Got7
Guru Randhawa
Hanabie
Hanumankind
Hikaru Utada | Utada Hikaru | Utada
Hiromi
Hyukoh
Hyuna
Ikimonogakari
iKon
Ilaiyaraaja
Illit
Indian Ocean
Infinite
IU
Ive
Iz*One
Jackson Wang
Jacky Cheung
Jagjit Singh
Jay Chou
Jay Park
Jennie
J-Hope
Jimin
Jin
Jisoo
JJ Lin
Joe Hisaishi
Jolin Tsai
Jubin Nautiyal
Junoon
Kailash Kher
Kana-Boon
Kara
Karan Aujla
Kard
Kenshi Yonezu
Kep1er
King Gnu
Kishore Kumar
Kiss of Life
Kitaro
K. J. Yesudas | Yesudas
KK
Kumar Sanu
Kyary Pamyu Pamyu
L'Arc-en-Ciel
Lata Mangeshkar
Lea Salonga
Leslie Cheung
Lisa
The Local Train
Loona
Loudness
Lovebites
Lucky Ali
Luna Sea
Malice Mizer
Mamamoo
Man with a Mission
Mariya Takeuchi
Maximum the Hormone
Mayday
Melt-Banana
Merzbow
Miki Matsubara
Miyavi
Mohammed Rafi
Mohit Chauhan
Momoland
Mono
Monsta X
Morning Musume
Mr. Children
Mrs. Green Apple
Mukesh
Namie Amuro
Nayeon
Nazia Hassan
NCT 127
NCT Dream
Neha Kakkar
Niki
Nmixx
Nogizaka46
Nucleya
NU'EST
Number Girl
Nusrat Fateh Ali Khan
Official Hige Dandism
Oh My Girl
Oneus
Orange Caramel
Otoboke Beaver
P1Harmony
Panjabi MC
Parikrama
Parokya ni Edgar
Perfume
Phum Viphurit
The Pillows
Pizzicato Five
Prateek Kuhad
Pritam
Radwimps
Rahat Fateh Ali Khan
Rain
R. D. Burman
Riize
Ringo Sheena | Sheena Ringo
RM
Rosé
Ryuichi Sakamoto
Sakanaction
SB19
Scandal
Sekai no Owari
Shankar–Ehsaan–Loy
Sheila on 7
Shinee
Shonen Knife
Shreya Ghoshal
Sidhu Moose Wala
Sid Sriram
Sistar
Siti Nurhaliza
SMAP
Sơn Tùng M-TP
Sonu Nigam
Southern All Stars
S. P. Balasubrahmanyam | SPB
Spitz
STAYC
Strings
Sunidhi Chauhan
Sunmi
Super Junior
Taemin
Taeyang
Taeyeon
T-ara
Tatsuro Yamashita
Teresa Teng
Treasure
Tricot
TVXQ | DBSK
Udit Narayan
U-KISS
Uverworld
Vaundy
Vishal–Shekhar
VIXX
Wang Leehom
Wanna One
WayV
Winner
Wonder Girls
Xdinary Heroes
XG
Xikers
Yellow Magic Orchestra | YMO
Yoko Kanno
Yorushika
Yoshiki
Yo Yo Honey Singh | Honey Singh
Yui
Yumi Matsutoya
Yuvan Shankar Raja
Zakir Hussain
Zard
Zerobaseone | ZB1
Zico
Zutomayo
`;
