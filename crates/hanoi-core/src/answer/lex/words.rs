//! The words that the reader knows, in small letters and without accents.
//!
//! They are few, since a pattern shows most of what a move means. Each group is in the order
//! English, Spanish and Portuguese, French, Italian, German, Russian, and no language is guessed.

use super::token::Kind::{self, *};
use super::token::Value::{Colour, Letter, Side, Size};

/// A word of a script with spaces. `disks` is the size of the largest disk.
pub(super) fn spaced(word: &str, disks: i64) -> Option<Kind> {
    Some(match word {
        "from" | "off" | "de" | "del" | "desde" | "do" | "da" | "du" | "depuis" | "dal"
        | "dalla" | "dall'" | "von" | "vom" | "с" | "со" | "из" => From,
        "to" | "onto" | "into" | "al" | "hacia" | "hasta" | "para" | "vers" | "all'" | "nach"
        | "zu" | "zum" | "zur" | "auf" | "на" | "в" => To,
        "on" => On,
        "source" | "src" | "origin" | "origen" | "origem" | "depart" | "origine" | "quelle"
        | "откуда" => Source,
        "auxiliary" | "aux" | "spare" | "helper" | "temp" | "tmp" | "temporary"
        | "intermediate" | "auxiliar" => Spare,
        "target" | "destination" | "dest" | "dst" | "tgt" | "destino" | "arrivee"
        | "destinazione" | "ziel" | "куда" => Target,
        "start" | "starting" | "beg" => Start,
        "goal" | "end" => Goal,

        "move" | "moved" | "moving" | "action" | "take" | "put" | "place" | "transfer"
        | "shift" | "return" | "movimiento" | "movimento" | "coup" | "mossa" | "zug" | "ход" => {
            Move
        }
        "moves" | "steps" | "movimientos" | "pasos" | "movimentos" | "passos" | "deplacements"
        | "coups" | "mosse" | "zuge" | "schritte" | "ходов" | "шагов" => Moves,
        "step" | "paso" | "passo" | "etape" | "schritt" | "шаг" => Step,
        "disk" | "disc" | "ring" | "plate" | "size" | "disco" | "disque" | "scheibe" | "диск"
        | "диска" => Disk,
        "disks" | "discs" | "rings" | "plates" | "all" | "every" | "whole" | "entire" | "both"
        | "everything" | "rest" | "discos" | "disques" | "dischi" | "scheiben" | "диски"
        | "дисков" => Many,
        "peg" | "rod" | "tower" | "pole" | "post" | "stack" | "stick" | "pillar" | "column"
        | "torre" | "poste" | "pino" | "tour" | "tige" | "piolo" | "stab" | "turm" | "стержень"
        | "стержня" => Peg,

        "small" | "smaller" | "smallest" | "little" => Value(Size(1)),
        "medium" => Value(Size(2)),
        "large" | "larger" | "largest" | "big" | "bigger" | "biggest" => Value(Size(disks)),
        "red" => Value(Colour(0)),
        "green" => Value(Colour(1)),
        "blue" => Value(Colour(2)),
        "yellow" => Value(Colour(3)),
        "orange" => Value(Colour(4)),
        "purple" => Value(Colour(5)),

        "left" | "leftmost" | "izquierda" | "izquierdo" | "esquerda" | "esquerdo" | "gauche"
        | "sinistra" | "links" | "linken" | "левый" | "левого" => Value(Side(0)),
        "middle" | "mid" | "center" | "centre" | "central" | "centro" | "medio" | "media"
        | "meio" | "milieu" | "mitte" | "mittleren" | "средний" | "среднего" => {
            Value(Side(1))
        }
        "right" | "rightmost" | "derecha" | "derecho" | "direita" | "direito" | "droite"
        | "destra" | "rechts" | "rechten" | "правый" | "правого" => Value(Side(2)),
        "first" => Nth(1),
        "second" => Nth(2),
        "third" => Nth(3),
        "fourth" => Nth(4),
        "fifth" => Nth(5),
        "sixth" => Nth(6),
        "seventh" => Nth(7),

        "total" | "count" | "insgesamt" | "всего" => Total,
        "minimum" | "minimal" | "optimal" | "fewest" | "least" | "maximum" | "limit"
        | "remaining" | "more" => Bound,
        "answer" | "respuesta" | "resposta" | "reponse" | "risposta" | "antwort" | "ответ" => {
            Answer
        }
        "state" => State,
        "initial" | "initially" | "before" => Initial,
        "empty" | "none" => Empty,
        "etc" | "repeat" => Etcetera,
        "twice" | "reverse" | "append" | "extend" => Operator,
        "not" | "never" | "cannot" | "dont" | "illegal" | "invalid" | "wrong" | "incorrect"
        | "oops" | "nunca" | "nao" | "ne" | "non" | "nicht" | "не" | "нельзя" => Not,
        "no" | "nr" => No,
        "then" | "next" | "now" | "finally" | "lastly" | "afterwards" | "and" => Then,
        "the" | "of" | "top" | "it" | "back" | "sized" | "number" | "num" | "id" | "index"
        | "idx" | "st" | "nd" | "rd" | "th" | "el" | "la" | "le" | "il" | "die" | "der" => Filler,
        _ => return None,
    })
}

/// The most characters in a word of [`unspaced`].
pub(super) const LONGEST_UNSPACED: usize = 4;

/// A word of Chinese, Japanese or Korean, in that order.
pub(super) fn unspaced(word: &str, disks: i64) -> Option<Kind> {
    Some(match word {
        "从" | "從" | "由" => From,
        "到" | "至" => To,
        "から" | "에서" => FromAfter,
        "へ" | "に" | "로" | "으로" => ToAfter,
        "源" | "起点" | "起始" | "移動元" | "출발" => Source,
        "目标" | "目標" | "终点" | "移動先" | "도착" => Target,

        "将" | "將" | "把" | "移" | "移动" | "移動" | "이동" => Move,
        "步数" | "步數" | "次数" | "次數" | "回数" | "手数" | "횟수" => Moves,
        "步" | "步骤" | "步驟" | "次" | "回" | "手" | "ステップ" | "단계" => Step,
        "盘" | "盤" | "盘子" | "盤子" | "圆盘" | "圓盤" | "円盤" | "ディスク" | "원반" | "원판" => {
            Disk
        }
        "所有" | "全部" | "すべて" | "모든" => Many,
        "柱" | "柱子" | "塔" | "座" | "杆" | "棒" | "기둥" => Peg,
        "第" => Ordinal,
        "个" | "個" | "枚" | "개" => Measure,

        "小" | "最小" => Value(Size(1)),
        "大" | "最大" => Value(Size(disks)),
        "左" | "왼쪽" => Value(Side(0)),
        "中" | "中间" | "中央" | "真ん中" | "가운데" => Value(Side(1)),
        "右" | "오른쪽" => Value(Side(2)),
        "甲" => Value(Letter('A')),
        "乙" => Value(Letter('B')),
        "丙" => Value(Letter('C')),

        "总" | "總" | "共" | "总共" | "一共" | "合計" | "총" => Total,
        "答案" | "最终答案" | "答え" | "정답" => Answer,
        "等等" | "以此类推" => Etcetera,
        "不" | "错误" | "非法" | "ない" | "ません" | "않" | "없" => Not,
        "然后" | "最后" | "首先" | "再" => Then,
        "号" | "號" | "编号" | "的" | "上" | "边" | "番" | "番目" | "の" | "を" | "にある"
        | "번" | "을" | "를" => Filler,
        _ => return None,
    })
}
