mod coach;
mod engines;
mod games;
#[cfg(test)]
mod testing;
