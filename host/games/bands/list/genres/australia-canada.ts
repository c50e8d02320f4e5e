export const household: string = `
`;

export const wellKnown: string = `
Cold Chisel
Crash Test Dummies
Crowded House
Jet
Midnight Oil
Silverchair
The Tragically Hip
The Veronicas
Wolfmother
`;

export const forFans: string = `
54-40 | Fifty Four Forty
Airbourne
Amy Shark
Andy Shauf
The Angels
Angus & Julia Stone
Arkells
Australian Crawl
The Avalanches
Ball Park Music
The Beaches
Bedouin Soundclash
Benee
Bic Runga
Big Wreck
Birds of Tokyo
The Birthday Party
Bliss n Eso
Blue Rodeo
Bruce Cockburn
Burton Cummings
The Cat Empire
Chantal Kreviazuk
Charlotte Cardin
The Chills
The Church
City and Colour
The Clean
Cœur de pirate
Confidence Man
Daddy Cool
Danko Jones
The Dears
Delta Goodrem
Dirty Three
Divinyls
DMA's
Dragon
Dune Rats
The Easybeats
Econoline Crush
Eddy Current Suppression Ring
Evermore
Fat Freddy's Drop
Frenzal Rhomb
Gino Vannelli
Glass Tiger
The Glorious Sons
The Go-Betweens
Great Big Sea
Grinspoon
Guy Sebastian
Half Moon Run
Harmonium
Headstones
Hedley
Hey Rosetta!
Hilltop Hoods
Hoodoo Gurus
Hunters & Collectors
Icehouse
I Mother Earth
Jann Arden
The Jezabels
Jimmy Barnes
John Butler Trio | John Butler
John Farnham
July Talk
The Jungle Giants
Karnivool
Kimbra
Kim Mitchell
L.A.B.
Ladyhawke
Les Cowboys Fringants
Lights
Lime Cordiale
The Living End
Martha and the Muffins
Matt Corby
Matthew Good | Matthew Good Band
Max Webster
Mental As Anything
Missy Higgins
Moist
Monster Truck
Noiseworks
The Northern Pikes
Ocean Alley
Odds
Paul Kelly
Platinum Blonde
Pnau
Powderfinger
The Presets
Prism
Psychedelic Porn Crumpets
Radio Birdman
Regurgitator
Rheostatics
Rolling Blackouts Coastal Fever
Ron Sexsmith
Rose Tattoo
The Saints
Sam Roberts | Sam Roberts Band
The Seekers
The Sheepdogs
Sheppard
Shihad
Six60
Skegss
Skyhooks
Slim Dusty
Sloan
Sneaky Sound System
Something for Kate
Spacey Jane
Spiderbait
Spirit of the West
Split Enz
Sticky Fingers
Stompin' Tom Connors
Tash Sultana
The Tea Party
Timber Timbre
Tina Arena
The Trews
The Triffids
Violent Soho
Walk off the Earth
The Weakerthans
The Whitlams
Wintersleep
Xavier Rudd
Yothu Yindi
You Am I
Youth Group
Yukon Blonde
`;
