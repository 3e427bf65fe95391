//! Tells whether something has changed. Users' files hold these numbers, so the function must stay as it is.

/// 32 bits of the 64-bit FNV-1a hash, as eight hexadecimal digits.
pub fn checksum(bytes: &[u8]) -> String {
    const START: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let hash = bytes.iter().fold(START, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    format!("{:08x}", (hash ^ hash >> 32) as u32)
}
