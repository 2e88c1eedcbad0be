{100}{}{Pay the toll.}
