mod engines;
mod games;
#[cfg(test)]
mod testing;
