use super::*;

fn refusal(text: &str) -> (usize, Flaw) {
    let Refusal { line, flaw } = Program::parse(text).unwrap_err();
    (line, flaw)
}

fn misspelt(typed: &str, meant: &str) -> Flaw {
    Flaw::Misspelt { typed: typed.into(), meant: meant.into() }
}

#[test]
fn what_robots_lack_is_refused_at_its_line() {
    for (body, line, flaw) in [
        ("while coins > 4:\n    coins -= 4", 2, Flaw::While),
        ("x = 1\nreturn coins / 2", 3, misspelt("/", "//")),
        ("return 2 ** coins", 2, Flaw::Power),
        ("return “one”", 2, Flaw::Quotes),
        ("print('hello')", 2, Flaw::Print),
        ("import os", 2, Flaw::Unsupported("import".into())),
        ("return piles.index(3)", 2, Flaw::Dot),
        ("return sum(piles[1:])", 2, Flaw::Slice),
        ("return [p for p in piles][0]", 2, Flaw::LoopInBrackets),
        ("return sorted(piles)", 2, Flaw::UnknownFunction("sorted".into())),
        ("return take(coins)", 2, Flaw::UnknownFunction("take".into())),
        ("return sum(range(3))", 2, Flaw::RangeOutsideFor),
        ("return abs(1, 2)", 2, Flaw::Arguments("abs")),
        ("return 1.5", 2, Flaw::NotAWholeNumber("1.5".into())),
        ("return 07", 2, Flaw::NotAWholeNumber("07".into())),
        ("if coins in (1, 2):\n    return 1", 2, Flaw::Tuple),
        ("for p in piles:\n    break", 3, Flaw::Jump("break".into())),
        ("max = 3\nreturn max(1, 2)", 2, Flaw::FunctionAsVariable("max".into())),
    ] {
        assert_eq!(refusal(&with_body(body)), (line, flaw), "{body}");
    }
}

#[test]
fn a_beginners_slips_are_named() {
    for (body, line, flaw) in [
        ("If coins < 4:\n    return 1", 2, misspelt("If", "if")),
        ("Return 1", 2, misspelt("Return", "return")),
        ("return Coins", 2, misspelt("Coins", "coins")),
        ("Total = 0\ntotal += 1", 3, misspelt("total", "Total")),
        ("return true", 2, misspelt("true", "True")),
        ("return 4 – they_took", 2, misspelt("–", "-")),
        ("if coins = 4:\n    return 1", 2, misspelt("=", "==")),
        ("if coins == 4\n    return 1", 2, Flaw::Missing(":")),
        ("if coins:\nreturn 1", 3, Flaw::NeedsIndent),
        ("x = 1\n  return x", 3, Flaw::StrayIndent),
        ("if coins:\n    return 1\n  return 2", 4, Flaw::StrayIndent),
        ("if coins:\n    return 1\nelse if 2:\n    return 2", 4, misspelt("else if", "elif")),
        ("x = 1\nelse:\n    return 2", 3, Flaw::StrayElse),
        ("x = min(coins, 3\nreturn x", 2, Flaw::Missing(")")),
        ("return coins %", 2, Flaw::MissingValue),
        ("coins % 4", 2, Flaw::NoEffect),
        ("return left", 2, Flaw::UnknownName("left".into())),
    ] {
        assert_eq!(refusal(&with_body(body)), (line, flaw), "{body}");
    }
    assert_eq!(refusal(""), (1, Flaw::NoFunction));
    assert_eq!(refusal("def take(n):\n  return 1"), (1, Flaw::UnknownParameter("n".into())));
    assert_eq!(refusal("def take():\n  return coins"), (2, Flaw::ParameterLeftOut("coins".into())));
    assert_eq!(refusal("def take():\n  return 1\ntake()"), (3, Flaw::OutsideFunction));
}

#[test]
fn what_keyboards_do_unasked_is_mended() {
    let clean =
        "def take(coins):\n    if coins < 4:\n        return coins  # it’s “easy”！\n    return 1";
    for typed in [
        clean.replace("    ", "\t"),
        clean.replacen("    ", "\t", 1),
        clean.replace(' ', "\u{a0}"),
        clean.replace('\n', " \r\n") + "\r\n\r\n",
        clean.replace('\n', "\r"),
        format!("\u{feff}{}", clean.replace(':', ":\u{200f}")),
        clean.replace(':', "：").replace('(', "（").replace(')', "）").replace('4', "٤"),
    ] {
        assert_eq!(tidy(&typed), clean, "{typed:?}");
    }
}

#[test]
fn length_and_depth_are_bounded() {
    assert_eq!(refusal(&with_body(&"x = 1\n".repeat(400))).1, Flaw::TooLong);
    for opening in ["(", "[", "-", "not ", "abs(", "piles[", "1 if 1 else "] {
        assert_eq!(
            refusal(&with_body(&format!("return {}1", opening.repeat(100)))).1,
            Flaw::TooDeep
        );
    }
    assert!(Program::parse(&with_body(&format!("return 1{}", "+1".repeat(900)))).is_ok());
}

#[test]
fn comments_and_long_names_do_not_make_a_program_longer() {
    let wordy = "# Mine\ndef take(coins, they_took):\n\n    amount_to_take = 1  # always\n    return amount_to_take";
    assert_eq!(program(wordy).size, program("def take():\n n = 1\n return n").size);
}

#[test]
fn a_habit_from_another_language_gets_its_own_advice() {
    let needless = |word: &str| Flaw::Needless(word.into());
    let misspelt =
        |typed: &str, meant: &str| Flaw::Misspelt { typed: typed.into(), meant: meant.into() };
    for (program, flaw) in [
        (
            "def take(coins):\n if coins > 5: return 1\n else coins < 5: return 2",
            Flaw::ConditionAfterElse,
        ),
        ("def take(coins):\n if coins == 1,5,9: return 1", Flaw::SeveralValues),
        ("def take(coins):\n if coins mod 4 == 1: return 1", misspelt("mod", "%")),
        ("def take(coins):\n if coins > 5 then: return 1", needless("then")),
        ("def take(coins) -> int: return 1", needless("->")),
        ("def take(coins): return coins % 4;", needless(";")),
        ("def take(coins):\n if coins is 5: return 1", misspelt("is", "==")),
        ("def take(coins): take(1)", misspelt("take", "return")),
        ("def take(piles):\n for i, p in enumerate(piles): return 1", Flaw::OneLoopVariable),
        ("def take(coins: int): return 1", Flaw::BareParameters),
        ("def take(they_took=0): return 1", Flaw::BareParameters),
        ("def gold(n): return n\ndef take(coins): return 1", Flaw::SecondFunction("gold".into())),
        ("def take(coins): return random.randint(1, 3)", Flaw::Random),
    ] {
        assert_eq!(Program::parse(program).unwrap_err().flaw, flaw, "{program}");
    }
}
