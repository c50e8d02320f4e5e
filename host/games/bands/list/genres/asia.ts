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
Adnan Sami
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
Anri
Anuv Jain
AOA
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
Bibi
Bini
Block B
The Blue Hearts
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
Crush
Cui Jian
Daler Mehndi
Darshan Raval
Day6
Dean
Dewa 19
Diljit Dosanjh | Diljit
Dimash Qudaibergen | Dimash
Dir En Grey
Divine
DPR Ian
Dreamcatcher
Eason Chan
Ellegarden
Emiway Bantai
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
Fromis 9
F.T. Island
Fujii Kaze
f(x)
Gackt
Galneryus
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
Harris Jayaraj
Heize
Hide
Highlight
Hikaru Utada | Utada Hikaru | Utada
Himesh Reshammiya
Hiromi
Hwasa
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
Kai
Kailash Kher
Kalafina
Kana-Boon
Kang Daniel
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
Kyu Sakamoto
Lamp
L'Arc-en-Ciel
Lata Mangeshkar
Lea Salonga
Lee Hi
Leslie Cheung
Ling Tosite Sigure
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
Mika Singh
Miki Matsubara
Miss A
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
N.Flying
Niki
Nmixx
Nobuo Uematsu
Nogizaka46
Nucleya
NU'EST
Number Girl
Nusrat Fateh Ali Khan
Official Hige Dandism
Oh My Girl
Oneus
Onewe
ONF
The Oral Cigarettes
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
Polkadot Stingray
Prateek Kuhad
Pritam
Radwimps
Raftaar
Rahat Fateh Ali Khan
Rain
R. D. Burman
Riize
Ringo Sheena | Sheena Ringo
RM
Rosé
Ryuichi Sakamoto
Sachin–Jigar
Sakanaction
SB19
Scandal
Seedhe Maut
Sekai no Owari
SF9
Shaan
Shankar–Ehsaan–Loy
Sheila on 7
Shinee
Shinhwa
Shonen Knife
Shreya Ghoshal
Shubh
Sidhu Moose Wala
Sid Sriram
SiM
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
SuperM
Taemin
Taeyang
Taeyeon
T-ara
Tatsuro Yamashita
&Team | And Team
Teresa Teng
Tokyo Jihen | Tokyo Incidents
Treasure
Tricot
TripleS
Tulsi Kumar
Tulus
TVXQ | DBSK
TWS
Udit Narayan
U-KISS
Uverworld
V | Taehyung
Vaundy
Versailles
Vishal Mishra
Vishal–Shekhar
Viviz
VIXX
Wagakki Band
Wang Leehom
Wanna One
WayV
Winner
WJSN | Cosmic Girls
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
Yuuri
Yuvan Shankar Raja
Zakir Hussain
Zard
Zerobaseone | ZB1
Zico
Zutomayo
`;
