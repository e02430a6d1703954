### Names that the product gives: teams and nicknames.

team-names =
    Búhos, Zorros, Ranas, Mariposas, Osos, Pandas, Águilas, Lobos, Pingüinos, Tigres, Lagartijas, Ballenas,
    Leones, Delfines, Unicornios, Liebres, Koalas, Tortugas, Patitos, Pulpos, Tiburones, Gorriones, Camellos,
    Cangrejos, Caballos, Elefantes, Gatos, Abejas, Cachorros, Cobras, Escarabajos, Rinocerontes, Murciélagos,
    Calamares, Dragones, Jaguares, Ciervos, Cocodrilos, Búfalos, Peces, Hámsteres, Ratones, Carneros, Gallos,
    Hormigas, Escorpiones, Cerditos, Pollitos, Cohetes, Estrellas, Arcoíris, Volcanes, Cactus, Piñas, Cerezas,
    Limones, Uvas, Globos, Diamantes, Llamaradas, Olas, Anclas, Guitarras, Lunas
team-mascot-words =
    🦉 búho lechuza lechuzas, 🦊 zorro, 🐸 rana sapos, 🦋 mariposa polillas, 🐻 oso osas, 🐼 panda,
    🦅 águila halcón halcones cóndor cóndores, 🐺 lobo lobas, 🐧 pingüino, 🐯 tigre tigresas,
    🦎 lagartos salamandras iguanas, 🐳 ballena orcas, 🦁 león leonas, 🐬 delfín, 🦄 unicornio,
    🐰 liebre conejo conejos, 🐨 koala, 🐢 tortuga, 🦆 pato patos cisnes, 🐙 pulpo, 🦈 tiburón,
    🐦 gorrión pájaro pájaros aves cuervos palomas colibríes, 🐴 caballo potros ponis, 🐘 elefante,
    🐱 gato gatas gatitos, 🐝 abeja avispas, 🐶 perro perros perritos, 🐍 serpiente serpientes pitones, 🐲 dragón,
    🐆 leopardos guepardos panteras pumas, 🐠 pez, 🐭 ratón, 🐷 cerdo cerdos, 🚀 cohete, ⭐ estrella
team-colour-words =
    azul azules celeste celestes, naranja naranjas anaranjado anaranjados ámbar, verde verdes,
    rosa rosas rosado rosados fucsia, amarillo amarilla amarillos amarillas oro dorado dorados,
    morado morada morados moradas violeta púrpura lila, rojo roja rojos rojas escarlata,
    gris grises plata plateado negro negros blanco blancos

nickname = { $thing } { $manner }
nickname-manners =
    Audaz, Valiente, Brillante, Prudente, Alegre, Sagaz, Cordial, Genial, Invencible, Optimista, Leal, Gentil,
    Sonriente, Estelar, Feliz, Jovial, Capaz, Amable, Libre, Elegante, Azul, Fuerte, Ágil, Noble, Paciente, Tenaz,
    Firme, Veloz, Polar, Constante, Radiante, Hábil
nickname-things =
    Roble, Ancla, Tambor, Faro, Brisa, Cactus, Cedro, Nube, Trébol, Cometa, Brújula, Cristal, Lucero, Helecho,
    Galaxia, Glaciar, Velero, Farol, Coral, Arce, Pradera, Meteoro, Cuarzo, Girasol, Planeta, Prisma, Río, Cohete,
    Chispa, Trueno, Violín, Sauce

anonymous-student = Estudiante { $number }
