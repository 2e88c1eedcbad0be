# Renée
{100}{}{Come with me.}
{101}{}{Très bien, 
let us go.}
