# The guard
{100}{g1}{Halt. The toll 
is }
{101}{}{Here.}
