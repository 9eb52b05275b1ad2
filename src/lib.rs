mod coach;
mod engines;
mod games;
mod store;
#[cfg(test)]
mod testing;
