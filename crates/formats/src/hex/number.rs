/// Lets a type with `new` and `number` be saved, loaded and shown as that number.
macro_rules! known_by_number {
    ($type:ty, $noun:literal, $range:literal) => {
        impl TryFrom<i32> for $type {
            type Error = $crate::Problem;

            fn try_from(number: i32) -> Result<Self, Self::Error> {
                Self::new(number).ok_or_else(|| {
                    $crate::Problem::new(format!("{} {number} is not {}", $noun, $range))
                })
            }
        }

        impl From<$type> for i32 {
            fn from(value: $type) -> Self {
                value.number()
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.number().fmt(f)
            }
        }
    };
}

pub(super) use known_by_number;
