-- The right result: a, b, c.
CREATE TABLE posts (tags STRING);
INSERT INTO posts VALUES ('b,a');
INSERT INTO posts VALUES ('c');
CREATE TABLE tag_list (tag STRING);
INSERT OVERWRITE TABLE tag_list SELECT explode(split(tags, ',')) AS tag FROM posts ORDER BY tag;
SELECT * FROM tag_list;
