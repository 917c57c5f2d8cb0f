-- flags: --format --ignore all
-- no-hive: only the layout is shown
Select date, User, t.order, `select`, Count(*) As Comment, IF(a, True, null) format From db.Timestamp t Where t.Year = 'Select' And "From" <> x;
Create Table Location (Key String, Comment Struct<Date:Date,Int:Int>) Stored As Orc;
describe function Case;
