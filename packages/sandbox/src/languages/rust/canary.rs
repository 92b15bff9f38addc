fn main() {
    let text = std::fs::read_to_string("numbers.txt").unwrap();
    let numbers = text.split(' ').map(|word| word.parse::<i32>().unwrap());
    println!("{}", numbers.sum::<i32>());
}
