## What the server says at a party

party-plan = A party has 1 to { $rounds } rounds, of { $least } to { $most } seconds each.
party-too-many = You already have { $limit } parties. Delete one from its report first.
party-no-space = This server cannot hold another party now. Delete an old one from its report, or try again later.
party-wrong-code = No party has this code. Check it on the big screen.
party-code-rate = Too many wrong codes have come from this network. Scan the QR code, or try again in five minutes.
party-gone = This party has been deleted.
party-over = This party is over.
party-closed = The host has closed the door.
party-full = This party is full. It takes { $limit } players at most.
party-not-joined = You are not playing in this party.
party-not-host = That is only for the host, in the browser that made the party.
party-round-over = The round was over before that call arrived.
party-everybody = Everybody

## Nicknames that are drawn. Each list is parted by spaces, and together they must give over 200.

party-name = { $quality } { $animal }
party-name-traits = Brave Bright Calm Clever Cosy Eager Gentle Happy Jolly Keen Kind Lucky Merry Nimble Sunny Swift
party-name-animals = Badger Bear Crane Deer Finch Fox Hare Koala Lynx Otter Owl Panda Robin Seal Tiger Wolf

## The report's headings, parted by commas

party-columns = Place,Nickname,Secrets found,Calls for those,Seconds for those,Skill,Slips
party-round-columns = Round { $round } found in,Round { $round } skill,Round { $round } calls
