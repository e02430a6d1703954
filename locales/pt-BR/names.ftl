### Names that the product gives. Team names are singular, so that one verb fits every kind of player.

team-names =
    Coruja, Raposa, Sapo, Borboleta, Urso, Panda, Águia, Lobo, Pinguim, Tigre, Lagarto, Baleia,
    Leão, Golfinho, Unicórnio, Coelho, Coala, Tartaruga, Pato, Polvo, Tubarão, Sabiá, Camelo,
    Caranguejo, Cavalo, Elefante, Gato, Abelha, Cachorro, Serpente, Joaninha, Rinoceronte, Morcego, Calamar, Dragão,
    Onça, Cervo, Jacaré, Búfalo, Peixe, Hamster, Camundongo, Carneiro, Galo, Formiga, Escorpião,
    Porquinho, Canarinho, Foguete, Estrela, Arco-Íris, Vulcão, Cacto, Abacaxi, Cereja, Limão,
    Uva, Balão, Diamante, Chama, Onda, Âncora, Guitarra, Lua
team-mascot-words =
    🦉 corujas, 🦊 raposas, 🐸 sapos rã rãs, 🦋 borboletas mariposa mariposas, 🐻 ursos ursa ursas, 🐼 pandas,
    🦅 águias gavião gaviões falcão falcões, 🐺 lobos loba lobas, 🐧 pinguins, 🐯 tigres tigresas,
    🦎 lagartos lagartixa lagartixas calango calangos, 🐳 baleias orca orcas, 🦁 leões leoa leoas,
    🐬 golfinhos boto botos, 🦄 unicórnios, 🐰 coelhos lebre lebres, 🐨 coalas, 🐢 tartarugas jabuti jabutis,
    🦆 patos cisne cisnes, 🐙 polvos, 🦈 tubarões, 🐦 sabiás pássaro pássaros arara araras tucano tucanos,
    🐴 cavalos pônei pôneis, 🐘 elefantes, 🐱 gatos gatinhos, 🐝 abelhas vespa vespas, 🐶 cachorros cão cães,
    🐍 serpentes cobra cobras jiboia jiboias, 🐲 dragões, 🐆 onças leopardo leopardos pantera panteras,
    🐠 peixes, 🐭 camundongos rato ratos, 🐷 porquinhos porco porcos, 🚀 foguetes, ⭐ estrelas
team-colour-words =
    azul azuis, laranja laranjas, verde verdes, rosa rosas, amarelo amarela amarelos amarelas ouro dourado dourada,
    roxo roxa roxos roxas lilás violeta, vermelho vermelha vermelhos vermelhas,
    cinza cinzas prata preto preta branco branca

nickname = { $thing } { $manner }
nickname-manners =
    Audaz, Valente, Brilhante, Zen, Alegre, Inteligente, Amável, Genial, Veloz, Vibrante, Leal, Suave, Contente,
    Reluzente, Feliz, Jovial, Sagaz, Gentil, Radiante, Incrível, Sorridente, Forte, Ágil, Nobre, Paciente, Confiante,
    Elegante, Capaz, Cintilante, Firme, Solar, Legal
nickname-things =
    Semente, Âncora, Viola, Farol, Maré, Cacto, Cedro, Nuvem, Trevo, Cometa, Bússola, Cristal,
    Fogueira, Bambu, Galáxia, Geleira, Pipa, Lanterna, Caju, Ipê, Jardim, Meteoro, Rocha, Pimenta,
    Planeta, Prisma, Rio, Foguete, Faísca, Trovão, Violino, Girassol

anonymous-student = Estudante { $number }
