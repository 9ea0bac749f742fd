//! Lists the files in `src/i18n/languages`, so that a new language is a new file and nothing else.

use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "src/i18n/languages";
const DEFAULT: &str = "ro";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let folder = env::current_dir()?.join(FOLDER);
    let mut codes = Vec::new();
    for file in fs::read_dir(&folder)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        codes.extend(name.strip_suffix(".rs").filter(|code| !code.starts_with('.')).map(String::from));
    }
    codes.sort_by_key(|code| (code != DEFAULT, code.clone()));

    let (mut modules, mut tables) = (String::new(), String::new());
    for code in codes {
        modules += &format!("#[path = {:?}] mod r#{code};\n", folder.join(format!("{code}.rs")));
        tables += &format!("&r#{code}::TEXTS, ");
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("languages.rs"), format!("{modules}static LANGUAGES: &[&Texts] = &[{tables}];\n"))
}
