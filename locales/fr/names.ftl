### Names that the product gives.

team-names =
    Hiboux, Renards, Rainettes, Papillons, Ours, Pandas, Aigles, Loups, Manchots, Tigres, Geckos, Baleines,
    Lions, Dauphins, Licornes, Lièvres, Koalas, Tortues, Canards, Pieuvres, Requins, Oiseaux, Chameaux,
    Crabes, Chevaux, Éléphants, Chats, Abeilles, Chiots, Cobras, Coccinelles, Rhinocéros, Chauves-souris,
    Calmars, Dragons, Jaguars, Cerfs, Crocodiles, Buffles, Poissons, Hamsters, Souris, Béliers, Coqs, Fourmis,
    Scorpions, Porcelets, Poussins, Fusées, Étoiles, Arcs-en-ciel, Volcans, Cactus, Ananas, Cerises, Citrons,
    Raisins, Ballons, Diamants, Flammes, Vagues, Ancres, Guitares, Lunes
team-mascot-words =
    🦉 hibou chouette chouettes, 🦊 renard, 🐸 grenouille grenouilles crapauds, 🦋 papillon, 🐻 ourson oursons,
    🐼 panda, 🦅 aigle faucon faucons condors, 🐺 loup louves, 🐧 manchot pingouin pingouins, 🐯 tigre,
    🦎 lézard lézards iguanes, 🐳 baleine orques, 🦁 lion lionnes, 🐬 dauphin, 🦄 licorne, 🐰 lièvre lapin lapins,
    🐨 koala, 🐢 tortue, 🦆 canard cygnes, 🐙 pieuvre poulpe poulpes, 🦈 requin,
    🐦 oiseau corbeaux pinsons colombes mésanges, 🐴 cheval poneys, 🐘 éléphant, 🐱 chat chatons,
    🐝 abeille guêpes, 🐶 chien chiens, 🐍 serpent serpents pythons, 🐲 dragon,
    🐆 léopards guépards panthères pumas, 🐠 poisson, 🐭 souriceaux, 🐷 cochon cochons, 🚀 fusée, ⭐ étoile
team-colour-words =
    bleu bleue bleus bleues, orange oranges ambre, vert verte verts vertes, rose roses magenta,
    jaune jaunes doré dorée dorés dorées, violet violette violets violettes mauve mauves indigo,
    rouge rouges écarlate, gris grise grises argent noir noire noirs noires blanc blanche blancs blanches

nickname = { $thing } { $manner }
nickname-manners =
    Agile, Aimable, Brave, Calme, Célèbre, Cosmique, Drôle, Dynamique, Efficace, Énergique, Épique, Fidèle,
    Formidable, Habile, Héroïque, Honnête, Incroyable, Intrépide, Logique, Lucide, Magique, Magnifique,
    Mythique, Noble, Paisible, Rapide, Sage, Solaire, Solide, Splendide, Sympa, Tenace
nickname-things =
    Bambou, Banjo, Cactus, Cèdre, Cristal, Éclair, Érable, Flocon, Galet, Glacier, Kiwi, Lampion, Météore,
    Nuage, Océan, Phare, Piano, Prisme, Ruisseau, Saphir, Sapin, Satellite, Saule, Soleil, Tambour, Tonnerre,
    Torrent, Trèfle, Violon, Voilier, Volcan, Zéphyr

anonymous-student = Élève { $number }
