//! What a column's heading means, in the main European languages.

use unicode_normalization::UnicodeNormalization;

use super::Row;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    First,
    Last,
    /// A whole name, unless it stands beside one half: German "Name", Spanish "Nombre".
    Name,
    /// A whole name in some exports, and a number in others.
    Student,
    Group,
    Email,
    /// Shows that its row is a header, and that its column holds no names.
    Other,
}

/// As [`plain`] gives them.
const HEADINGS: [(Heading, &str); 7] = [
    (Heading::Other, "id studentid sisloginid sisuserid username login section grade"),
    (
        Heading::First,
        "first firstname firstnames givenname givennames forename forenames fname \
         studentfirstname legalfirstname preferredfirstname vorname vornamen rufname prenom \
         prenoms voornaam roepnaam primeironome nomeproprio imie imiona fornamn fornavn etunimi \
         keresztnev utonev prenume krestnijmeno имя імя",
    ),
    (
        Heading::Last,
        "last lastname surname familyname lname studentlastname legallastname legalsurname \
         nachname familienname zuname nomdefamille apellido apellidos primerapellido cognome \
         cognoms achternaam familienaam sobrenome apelido nazwisko efternamn efternavn \
         etternavn sukunimi vezeteknev csaladnev prijmeni priezvisko priimek prezime \
         numedefamilie επωνυμο фамилия прізвище",
    ),
    (
        Heading::Name,
        "name names fullname studentname studentsname studentfullname pupilname nameofstudent \
         displayname lastfirst lastnamefirstname surnamefirstname surnameforename \
         firstandlastname vollstandigername namevorname nachnamevorname vorundnachname \
         schulername nom noms nomcomplet nomprenom nometprenom prenomnom nomdeleleve nombre \
         nombres nombrecompleto nombreyapellidos apellidosynombre apellidosnombre nome \
         nomecompleto nomeecognome cognomeenome nomedoaluno naam volledigenaam imieinazwisko \
         nazwiskoiimie namn navn nimi nev nume jmeno meno ime ονομα ονοματεπωνυμο фио піб",
    ),
    (
        Heading::Student,
        "student students pupil pupils learner child participant schuler schulerin teilnehmer \
         eleve eleves etudiant alumno alumna alumnoa alumnos estudiante alunno studente aluno \
         estudante leerling uczen elev oppilas tanulo zak μαθητης ученик",
    ),
    (
        Heading::Group,
        "group groups groupname team teams teamname table house gruppe gruppen mannschaft tisch \
         groupe groupes equipe grupo grupos equipo equipa gruppo gruppi squadra groep grupa \
         zespoł druzyna grupp lag ryhma csoport skupina echipa ομαδα группа команда",
    ),
    (
        Heading::Email,
        "email emailaddress mail emailadresse adresseemail adressemail adressedecourriel \
         courriel correo correoelectronico direcciondecorreo direcciondecorreoelectronico \
         indirizzoemail enderecodeemail emailadres adresemail epost",
    ),
];

/// The names of rows that gradebooks add to a class.
const SUMMARIES: &str = "pointspossible points maxpoints date duedate teststudent classaverage average total \
     totals sum mean overallaverage count punkte datum durchschnitt klassendurchschnitt \
     summe gesamt moyenne moyennedelaclasse fecha puntos promedio mediadelaclase punti \
     totale punten gemiddelde totaal pontos srednia";

/// Headings that are also people's names.
pub(super) fn could_be_a_name(cell: &str) -> bool {
    ["ime", "nimi", "meno"].contains(&cell.to_lowercase().as_str())
}

/// Letters alone, in lower case and without accents.
fn plain(text: &str) -> String {
    text.nfkd().filter(|c| c.is_alphabetic()).collect::<String>().to_lowercase()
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
        let without_aside = cell.split('(').next().unwrap_or(cell);
        // "Student 1" is somebody, and "Student #" is a number.
        if without_aside.contains(|c: char| c.is_numeric() || c == '#') {
            return None;
        }
        let word = plain(without_aside);
        let (heading, _) = HEADINGS.iter().find(|(_, words)| is_among(&word, words))?;
        Some(*heading)
    }

    pub fn column(self, header: &Row) -> Option<usize> {
        header.cells.iter().position(|cell| Self::of(cell) == Some(self))
    }

    pub fn is_for_names(self) -> bool {
        !matches!(self, Self::Group | Self::Email | Self::Other)
    }
}

pub(super) fn is_summary(name: &str) -> bool {
    name.starts_with('#') || is_among(&plain(name), SUMMARIES)
}
