"""What the headings of a name list mean, in the main European languages."""

# ruff: noqa: RUF001

import re
import unicodedata


def heading_of(cell: str) -> str:
    """Without case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", cell.casefold()))


def _headings(words: str) -> tuple[str, ...]:
    return tuple(map(heading_of, words.split()))


# In order of preference.
FILE = _headings("""
    file file-name file-path path photo image picture datei dateiname pfad fichier nom-du-fichier nom-de-fichier chemin
    archivo nombre-de-archivo nombre-del-archivo fichero arquivo ficheiro nome-file bestand bestandsnaam plik
    nazwa-pliku soubor fil filnamn filnavn tiedosto fájl fișier dosya файл имя-файла αρχείο foto bild imagen imagem
    immagine afbeelding zdjęcie фото
""")
# In order of preference. `name` comes late, since file listings use it for the file. In many languages the word for a
# name also stands for one half of it, when the other half has a column.
WHOLE = _headings("""
    person-name full-name person name subject label vollständiger-name nom-complet nombre-completo nome-completo
    volledige-naam imię-i-nazwisko фио nom naam nombre nome namn navn nimi nume név jméno meno ime ad adı имя ім'я όνομα
""")
GIVEN = _headings("""
    first-name first-names given-name given-names forename forenames christian-name first given fname vorname vornamen
    prénom prénoms nombres nombre-de-pila primer-nombre primeiro-nome nome-próprio voornaam voornamen imię imiona
    förnamn fornavn etunimi etunimet eesnimi keresztnév utónév prenume křestní-jméno vardas vārds
""")
MIDDLE = _headings("""
    middle-name middle-names middle-initial middle patronymic zweiter-vorname zweitname deuxième-prénom segundo-nombre
    secondo-nome nome-do-meio tussenvoegsel drugie-imię mellannamn mellemnavn mellomnavn отчество по-батькові
""")
FAMILY = _headings("""
    last-name last-names family-name surname surnames last lname nachname familienname zuname nom-de-famille apellido
    apellidos primer-apellido segundo-apellido apellido-1 apellido-2 apellido-paterno apellido-materno cognoms cognome
    sobrenome apelido achternaam familienaam nazwisko efternamn efternavn etternavn sukunimi perekonnanimi vezetéknév
    családnév nume-de-familie příjmení priezvisko prezime priimek pavardė uzvārds soyad soyadı фамилия прізвище επώνυμο
""")
# One person has one value here, whatever it looks like.
IDENTIFYING = MIDDLE + _headings("""
    person person-name full-name person-id subject-id suffix dob date-of-birth birth-date born geburtsdatum
    date-de-naissance fecha-de-nacimiento data-di-nascita data-de-nascimento geboortedatum data-urodzenia дата-рождения
""")
# A heading with one of these words is about the photo, however much its cells look like names.
_ORDINARY = _headings("""
    note notes comment comments remark remarks description caption source device camera place location city country
    folder album gallery type kind format status quality view pose category tag tags role event date day month size
    photographer author by officer examiner reviewer checked verified notiz notizen bemerkung bemerkungen kommentar
    beschreibung quelle ort remarque remarques commentaire lieu nota notas comentario observaciones lugar luogo
    opmerking opmerkingen uwagi примечание
""")


def is_ordinary(cell: str) -> bool:
    return any(heading_of(word) in _ORDINARY for word in re.split(r"[\s_/()-]+", cell))
