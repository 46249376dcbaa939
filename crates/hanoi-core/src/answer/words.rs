//! The English and Chinese words that the grammar knows, hashed when the crate is compiled.

use super::token::Kind::{self, *};

/// Each row is a kind, a value, and the words that have them, in small letters.
const WORDS: &[(Kind, u8, &str)] = &[
    (Move, 0, "move action 移动 移動 操作 动作"),
    (Moves, 0, "moves steps actions solution answer sequence 答案"),
    (Verb, 0, "mov mv take put place transfer shift bring pick lift slide carry"),
    (Verb, 0, "send drop remove relocate grab throw toss pop push"),
    // These may tell of moves, and not only ask for them.
    (Verb, 1, "moved moving transferred transferring shifted placed taken carrying"),
    (Verb, 0, "将 將 把 移 搬 挪 放 拿 取 搬动 搬运 挪动 转移 放置 取出 拿起 取下 移走"),
    (Disk, 0, "disk disc ring plate dish piece sheet block"),
    (Disk, 0, "盘 盤 盘子 盤子 圓盤 圆盘 盘片 碟 碟子 圆环 环 金片 圆片 木块"),
    (Disks, 0, "disks discs rings plates dishes pieces sheets blocks"),
    (Peg, 0, "peg rod tower pole post stack pillar needle pin column stick spindle"),
    (Peg, 0, "柱 柱子 塔 塔座 座 杆 杆子 针 桩 位置"),
    (From, 0, "from form off 从 從 由 自"),
    (To, 0, "to onto into toward towards 到 至 向 往 给 入"),
    (On, 0, "on in 在"),
    (Source, 0, "source src start origin orig frm 源 起点 起始 来源 出发"),
    (Target, 0, "target dest destination dst tgt end 目标 终点 目的 目的地"),
    (Step, 0, "step turn 步 步骤 步驟 次 序号"),
    (Ordinal, 0, "第"),
    (Nth, 1, "first"),
    (Nth, 2, "second"),
    (Nth, 3, "third"),
    (Label, 0, "no number num nr id index idx numbered with st nd rd th 号 號 编号 編號 层"),
    (Label, 1, "size"),
    (Measure, 0, "个 個 块 片 根 只 张"),
    (Size, 1, "smallest small smaller little 小 最小"),
    (Size, 2, "medium"),
    (Size, 3, "largest large larger big biggest bigger bottom 大 最大"),
    (Side, 0, "left 左 左边 左侧"),
    (Side, 1, "middle mid center centre 中 中间"),
    (Side, 2, "right 右 右边 右侧"),
    (Letter, 0, "甲"),
    (Letter, 1, "乙"),
    (Letter, 2, "丙"),
    (Letter, 3, "丁"),
    (Filler, 0, "the top topmost upper uppermost it is was be goes go gets over directly"),
    (Filler, 0, "up of single at please"),
    (Filler, 1, "back again"),
    (Filler, 0, "的 上 上面 最上面 最上方 最上层 顶部 顶端 为 被 了 请 回 直接 它 去"),
    (Then, 0, "then next finally now and lastly afterwards afterward also"),
    (Then, 0, "然后 接着 再 最后 首先 先 并 其次 接下来"),
    (Or, 0, "or 或 或者"),
    (Total, 0, "total count minimum needed required made"),
    (Total, 1, "times"),
    (Total, 0, "总 總 共 总共 一共 总计 共计 合计 步数 次数 总数 需要 最少"),
    (State, 0, "state states initial final status stacks pegs rods towers poles position"),
    (State, 0, "configuration board before after current aux auxiliary spare temp helper"),
    (State, 0, "状态 初始 当前 辅助 过程 顺序 方案 结果"),
    (Aside, 0, "goal example format task objective note problem 例如 格式 任务 注意"),
    (More, 0, "continuing continued remaining rest repeating pattern until same 其余 剩余 上述"),
    // These stand for moves even without an ellipsis.
    (More, 1, "continue continues repeat omitted truncated similarly likewise forth"),
    (More, 1, "省略 继续 重复"),
    // So do "so on" and "more moves".
    (More, 2, "so"),
    (More, 3, "more"),
    // These make a sentence about moves, which is no move.
    (Word, 3, "we you 我们"),
    (Word, 1, "they this that which can could must should would will may cannot never not"),
    (Word, 1, "every each 所有 全部 都 成功"),
    (Word, 1, "可以 能 必须 应该 不能 已 已经 这"),
    // These ask for moves that are not written out.
    (Word, 2, "swap exchange undo reverse twice 交换 撤销"),
    // Where an answer is cut off within a word.
    (Verb, 0, "mo"),
    (Disk, 0, "di dis"),
    (Step, 0, "ste"),
    (Ellipsis, 0, "etc 等等 以此类推 依此类推"),
    (Number, 0, "zero"),
    (Number, 1, "one 一"),
    (Number, 2, "two 二 两"),
    (Number, 3, "three 三"),
    (Number, 4, "four 四"),
    (Number, 5, "five 五"),
    (Number, 6, "six 六"),
    (Number, 7, "seven 七"),
    (Number, 8, "eight 八"),
    (Number, 9, "nine 九"),
    (Number, 10, "ten 十"),
];

/// The most bytes in a word of the table.
pub(super) const LONGEST: usize = 16;

const SLOTS: usize = 1024;

/// Open addressing, with a word's bytes as its key; 0 is an empty slot.
static TABLE: ([u128; SLOTS], [(Kind, u8); SLOTS]) = build();

const fn slot(key: u128) -> usize {
    let folded = key as u64 ^ ((key >> 64) as u64).rotate_left(29);
    (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize
}

const fn build() -> ([u128; SLOTS], [(Kind, u8); SLOTS]) {
    let (mut keys, mut meanings) = ([0; SLOTS], [(Word, 0); SLOTS]);
    let mut row = 0;
    while row < WORDS.len() {
        let (kind, value, words) = WORDS[row];
        let bytes = words.as_bytes();
        let (mut index, mut key) = (0, 0_u128);
        while index <= bytes.len() {
            if index < bytes.len() && bytes[index] != b' ' {
                assert!(key >> 120 == 0, "a word is too long");
                key = key << 8 | bytes[index] as u128;
            } else {
                let mut at = slot(key);
                while keys[at] != 0 {
                    assert!(keys[at] != key, "a word is listed twice");
                    at = (at + 1) % SLOTS;
                }
                (keys[at], meanings[at]) = (key, (kind, value));
                key = 0;
            }
            index += 1;
        }
        row += 1;
    }
    (keys, meanings)
}

/// The kind and value of the word whose bytes, first byte highest, make up `key`.
#[inline]
pub(super) fn meaning(key: u128) -> Option<(Kind, u8)> {
    let mut at = slot(key);
    while TABLE.0[at] != 0 {
        if TABLE.0[at] == key {
            return Some(TABLE.1[at]);
        }
        at = (at + 1) % SLOTS;
    }
    None
}

/// The kind and value of `word`, in any letter case.
pub(super) fn look_up(word: &[u8]) -> Option<(Kind, u8)> {
    if word.len() > LONGEST {
        return None;
    }
    meaning(word.iter().fold(0, |key, byte| key << 8 | u128::from(byte.to_ascii_lowercase())))
}
