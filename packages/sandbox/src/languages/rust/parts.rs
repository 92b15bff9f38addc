/// Makes the `main` of a file that has only a function for each part. It calls the part that its argument names, and
/// prints the answer after a NUL: with `Display` if it can, and otherwise with `Debug`, which covers `Option` and
/// `Result`.
#[allow(unused_macros)]
macro_rules! orecart_main {
    ($($part:ident),*) => {
        fn main() {
            struct Answer<T>(T);
            trait Displayed {
                fn show(&self) -> String;
            }
            trait Debugged {
                fn show(&self) -> String;
            }
            impl<T: std::fmt::Display> Displayed for Answer<T> {
                fn show(&self) -> String {
                    format!("{}", self.0)
                }
            }
            impl<T: std::fmt::Debug> Debugged for &Answer<T> {
                fn show(&self) -> String {
                    format!("{:?}", self.0)
                }
            }
            let text = std::fs::read_to_string("input.txt").unwrap();
            let input: &'static str = Box::leak(text.into_boxed_str());
            let wanted = std::env::args().nth(1).unwrap();
            $(if wanted == stringify!($part) {
                print!("\0{}", (&Answer($part(input))).show());
            })*
        }
    };
}
