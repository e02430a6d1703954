//! What a column's heading means, in the main European languages, Arabic and Chinese.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heading {
    First,
    /// A further given name, a particle such as "van der", or a father's name.
    Middle,
    Last,
    /// As Spanish lists have.
    SecondLast,
    /// A whole name, unless it stands beside one half: German "Name", Spanish "Nombre".
    Name,
    /// A whole name in some exports, and a number in others.
    Student,
    Group,
    Email,
    Class,
    /// Says who is a teacher, or who has left.
    Role,
    /// Shows that the list is a log.
    Time,
    /// Shows that its row is a header, and that its column holds no names.
    Other,
}

/// As [`plain`] gives them.
const HEADINGS: [(Heading, &str); 12] = [
    (
        Heading::Other,
        "id studentid sisloginid sisuserid username login section grade 学号 序号 编号 性别 الرقم رقمالطالب номер",
    ),
    (
        Heading::Class,
        "class form reg reggroup tutorgroup homeroom klasse classe clase turma клас 班级 班 الصف الفصل الشعبة",
    ),
    (Heading::Role, "role roles usertype status rolle rol ruolo papel"),
    (Heading::Time, "timestamp jointime useraction zeitstempel horodateur marcatemporal"),
    (
        Heading::Middle,
        "middle middlename middlenames middleinitial segundonombre zweitervorname tussenvoegsel \
         побатькові отчество اسمالاب اسمالجد الاسمالثاني الاسمالثالث الاسمالاوسط",
    ),
    (Heading::SecondLast, "segundoapellido apellidomaterno"),
    (
        Heading::First,
        "first firstname firstnames givenname givennames forename forenames fname \
         studentfirstname legalfirstname preferredfirstname vorname vornamen rufname prenom \
         prenoms voornaam roepnaam primeironome nomeproprio imie imiona fornamn fornavn etunimi \
         keresztnev utonev prenume krestnijmeno имя імя імʼя الاسمالاول 名 nombredepila",
    ),
    (
        Heading::Last,
        "last lastname surname familyname lname studentlastname legallastname legalsurname \
         nachname familienname zuname nomdefamille apellido apellidos primerapellido apellidopaterno cognome \
         cognoms achternaam familienaam sobrenome apelido nazwisko efternamn efternavn \
         etternavn sukunimi vezeteknev csaladnev prijmeni priezvisko priimek prezime \
         numedefamilie επωνυμο фамилия прізвище اللقب اسمالعايلة الاسمالاخير العايلة 姓 姓氏",
    ),
    (
        Heading::Name,
        "name names fullname studentname studentsname studentfullname pupilname nameofstudent \
         displayname lastfirst lastnamefirstname surnamefirstname surnameforename \
         firstandlastname vollstandigername namevorname nachnamevorname vorundnachname \
         schulername nom noms nomcomplet nomprenom nometprenom prenomnom nomdeleleve nombre \
         nombres nombrecompleto nombreyapellidos apellidosynombre apellidosnombre nome \
         nomecompleto nomeecognome cognomeenome nomedoaluno naam volledigenaam imieinazwisko \
         nazwiskoiimie namn navn nimi nev nume jmeno meno ime ονομα ονοματεπωνυμο фио піб \
         الاسم الاسمالكامل اسمالطالب اسمالطالبة اسمالتلميذ прізвищетаімя прізвищеімя 姓名 名字 学生姓名",
    ),
    (
        Heading::Student,
        "student students pupil pupils learner child participant schuler schulerin teilnehmer \
         eleve eleves etudiant alumno alumna alumnoa alumnos estudiante alunno studente aluno \
         estudante leerling uczen elev oppilas tanulo zak μαθητης ученик учень учениця учні aluna alunos الطالبة التلميذ الطالب 学生",
    ),
    (
        Heading::Group,
        "group groups groupname team teams teamname table house gruppe gruppen mannschaft tisch \
         groupe groupes equipe grupo grupos equipo equipa gruppo gruppi squadra groep grupa \
         zespoł druzyna grupp lag ryhma csoport skupina echipa ομαδα группа команда група \
         المجموعة الفريق 小组 组 组别 分组 队 队伍",
    ),
    (
        Heading::Email,
        "email emailaddress mail emailadresse adresseemail adressemail adressedecourriel \
         courriel correo correoelectronico direcciondecorreo direcciondecorreoelectronico \
         indirizzoemail enderecodeemail emailadres adresemail epost електроннапошта البريدالالكتروني 邮箱 电子邮件",
    ),
];

const MOST_WORDS_IN_A_HEADING: usize = 6;
/// A longer heading is about names only if it has one of these. None is anybody's own name.
const NAME_WORDS: &str =
    "name names surname forename vorname nachname prenom nombre apellido apellidos cognome";
const FIRST_NAME_WORDS: &str = "first given forename christian vorname prenom";
const LAST_NAME_WORDS: &str = "last family surname nachname apellido apellidos cognome";
/// With one of these, the name is not the student's own, or not the one that they go by.
const OTHER_OWNERS: &str = "parent parents guardian carer contact mother father teacher tutor \
    instructor user login account file school course eltern padre madre";
const NOT_IN_CLASS: &str = "teacher instructor administrator aide parent guardian ta \
    teachingassistant noneditingteacher observer designer organizer organiser staff lehrer \
    enseignant profesor professor withdrawn dropped inactive";

/// The names of rows that gradebooks add to a class.
const SUMMARIES: &str = "pointspossible points maxpoints date duedate teststudent classaverage average total \
     totals sum mean overallaverage count punkte datum durchschnitt klassendurchschnitt \
     summe gesamt moyenne moyennedelaclasse fecha puntos promedio mediadelaclase punti \
     totale punten gemiddelde totaal pontos srednia";

/// Whether it is a heading for names that cannot be somebody's own name, as "Child" or "Ime" can.
pub(crate) fn is_surely_a_heading(cell: &str) -> bool {
    words(cell).iter().any(|word| is_among(word, NAME_WORDS))
}

/// Letters alone, in lower case and without accents.
fn plain(text: &str) -> String {
    let letters = text.nfkd().filter(|&c| c.is_alphabetic() && !is_combining_mark(c));
    letters.collect::<String>().to_lowercase()
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        // Without their accents, Žák and Név are children's names.
        if ["zak", "nev"].contains(&cell.to_lowercase().as_str()) {
            return None;
        }
        // Moodle heads an assignment with its kind, a colon and its title.
        if cell.contains(": ") {
            return None;
        }
        let without_aside = cell.split('(').next().unwrap_or(cell);
        let known = Self::of_word(&plain(without_aside));
        let number: String =
            without_aside.chars().filter(|&c| c.is_numeric() || c == '#').collect();
        match (number.as_str(), known) {
            ("", _) => known.or_else(|| Self::of_phrase(without_aside)),
            ("1", Some(Self::First | Self::Last)) => known,
            ("2", Some(Self::First)) => Some(Self::Middle),
            ("2", Some(Self::Last)) => Some(Self::SecondLast),
            // "Student 1" is somebody, and "Student #" is a number.
            _ => None,
        }
    }

    fn of_word(word: &str) -> Option<Self> {
        HEADINGS.iter().find(|(_, words)| is_among(word, words)).map(|(heading, _)| *heading)
    }

    /// Reads "Child's Name" or "FAMILY_NAME_OF_STUDENT" word by word.
    fn of_phrase(cell: &str) -> Option<Self> {
        let words = words(cell);
        let has = |known: &str| words.iter().any(|word| is_among(word, known));
        // "Student Last" and "Nom élève" mean what they would without the student.
        let rest = words.iter().filter(|word| Self::of_word(word) != Some(Self::Student));
        let rest = Self::of_word(&rest.map(String::as_str).collect::<String>());
        if rest.is_some() {
            return rest;
        }
        if matches!(&words[..], [_, last] if last == "groups") {
            return Some(Self::Group);
        }
        if !has(NAME_WORDS) || words.len() > MOST_WORDS_IN_A_HEADING {
            return None;
        }
        Some(if has(OTHER_OWNERS) {
            Self::Other
        } else if has("team group table house") {
            Self::Group
        } else if has("middle") {
            Self::Middle
        } else if has("class form") {
            Self::Class
        } else {
            match (has(FIRST_NAME_WORDS), has(LAST_NAME_WORDS)) {
                (true, false) => Self::First,
                (false, true) => Self::Last,
                _ => Self::Name,
            }
        })
    }

    /// Whether the cell is just a known heading, and does not merely contain one.
    pub fn is_exact(cell: &str) -> bool {
        Self::of_word(&plain(cell)).is_some()
    }

    pub fn is_part_of_a_name(self) -> bool {
        self.is_for_names() || matches!(self, Self::Middle | Self::SecondLast)
    }

    pub fn is_for_names(self) -> bool {
        matches!(self, Self::First | Self::Last | Self::Name | Self::Student)
    }
}

/// As [`plain`] gives them. A capital in the middle of a word starts another.
fn words(cell: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in cell.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let words = spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(plain).collect()
}

/// "Group 1", "Team Red" or "Red team". House and Lag are surnames, so they count only in front.
pub(crate) fn names_a_group(cell: &str) -> bool {
    match cell.split_whitespace().map(plain).collect::<Vec<_>>().as_slice() {
        [first, second] => {
            Heading::of_word(first) == Some(Heading::Group) || is_among(second, "team group table")
        }
        _ => false,
    }
}

/// For a cell under a [`Heading::Role`].
pub(crate) fn is_not_in_class(cell: &str) -> bool {
    is_among(&plain(cell), NOT_IN_CLASS)
}

pub(crate) fn is_summary(name: &str) -> bool {
    name.starts_with('#') || is_among(&plain(name), SUMMARIES)
}
