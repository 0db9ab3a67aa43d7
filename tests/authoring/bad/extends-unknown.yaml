# 2:10: There is no variant "gin-rumy". Did you mean "gin"?
extends: gin-rumy
